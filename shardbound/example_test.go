package shardbound_test

import (
	"fmt"

	"github.com/duelrules/duelrules/shardbound"
)

func ExampleResolve() {
	fight := shardbound.Resolve(
		shardbound.Fighter{Power: 2200, Piercing: true},
		shardbound.Fighter{Guard: 2001, Stance: shardbound.DefensePosition},
	)
	fmt.Println(fight.TargetFalls, fight.TargetOwnerDamage, fight.Rule)
	// Output: true 199 SHARD-4.6
}
