package gateway

import "testing"

func TestAShardCoversOnlyItsOwnServers(t *testing.T) {
	const guild = "197038439483310086" // 46977624770 once shifted, which leaves 2 in 3
	for id := range 3 {
		s := &shard{id: id, count: 3}
		if s.covers(guild) != (id == 2) {
			t.Errorf("shard %d: %v", id, s.covers(guild))
		}
	}
}
