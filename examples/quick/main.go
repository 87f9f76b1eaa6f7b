// Quick asks what one attack does.
package main

import (
	"fmt"

	"github.com/duelrules/duelrules/shardbound"
)

func main() {
	attacker := shardbound.Fighter{Power: 2200, Piercing: true}
	wall := shardbound.Fighter{Guard: 2001, Stance: shardbound.DefensePosition}
	fight := shardbound.Resolve(attacker, wall)
	fmt.Println(fight.TargetFalls, fight.TargetOwnerDamage, fight.Rule) // true 199 SHARD-4.6
}
