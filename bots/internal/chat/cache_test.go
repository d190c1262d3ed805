package chat

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestACacheIsBoundedInSizeAndAge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCache[int, int](10, time.Minute)
		for i := range 20 {
			c.Put(i, i)
		}
		if got, _ := c.Get(10); got != 10 || c.entries.Len() != 10 {
			t.Errorf("got %d, among %d entries", got, c.entries.Len())
		}
		time.Sleep(time.Minute)
		_, kept := c.Get(19)
		if c.Put(0, 0); kept || c.entries.Len() != 1 {
			t.Errorf("kept is %v, among %d entries", kept, c.entries.Len())
		}
	})
}
