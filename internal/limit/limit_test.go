package limit

import "testing"

func TestSumsSaturate(t *testing.T) {
	if Add(Sum, Sum) != Sum || Add(-Sum, -1) != -Sum || Add(2, -5) != -3 {
		t.Error("a sum passes the limit, or is wrong")
	}
}
