package rating

import (
	"math"
	"testing"
)

// The worked example of Glickman's "Example of the Glicko-2 system", which rounds as it goes.
func TestWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{1400, 30, 0.06}, 1}, Result{Rating{1550, 100, 0.06}, 0}, Result{Rating{1700, 300, 0.06}, 0})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52, 0.05999", got)
	}
}

func TestAnUpsetMovesARatingMoreAndRaisesVolatility(t *testing.T) {
	me := Rating{1500, 60, 0.06}
	even, upset := me.After(Result{me, 1}), me.After(Result{Rating{2400, 40, 0.06}, 1})
	if upset.Value <= even.Value || upset.Volatility <= me.Volatility {
		t.Errorf("an even win gives %+v and an upset %+v", even, upset)
	}
}

func TestPlaySettlesARatingAndIdlenessUnsettlesIt(t *testing.T) {
	r := Unrated()
	if !r.Provisional() {
		t.Error("a new rating is not provisional")
	}
	for range 15 {
		r = r.After(Result{Rating{1500, 80, 0.06}, 0.5})
	}
	if r.Provisional() || r.Value != 1500 {
		t.Errorf("fifteen draws give %+v", r)
	}
	if idle := r.Idle(1e6); idle.Deviation != Unrated().Deviation || idle.Value != r.Value {
		t.Errorf("a long rest gives %+v", idle)
	}
}
