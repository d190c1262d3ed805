// Package rating is Mark Glickman's Glicko-2 rating system.
package rating

import "math"

const (
	// scale converts between the usual figures and those of the formulas.
	scale = 173.7178
	// tau limits how fast volatility changes.
	tau       = 0.5
	tolerance = 1e-6
	// settled is the deviation below which a rating is no longer provisional.
	settled = 110
)

// Rating is a strength, how uncertain it is, and how erratic its owner is.
type Rating struct{ Value, Deviation, Volatility float64 }

// Unrated is where everyone starts.
func Unrated() Rating { return Rating{1500, 350, 0.06} }

// Provisional reports whether the rating is still too uncertain to rely on.
func (r Rating) Provisional() bool { return r.Deviation > settled }

// Idle gives the rating after some rating periods with no games.
func (r Rating) Idle(periods float64) Rating {
	drift := r.Volatility * scale
	r.Deviation = min(math.Sqrt(r.Deviation*r.Deviation+drift*drift*max(periods, 0)), Unrated().Deviation)
	return r
}

// Result is one game: 1 for a win, 0.5 for a draw, 0 for a loss.
type Result struct {
	Opponent Rating
	Score    float64
}

// After gives the rating after one period with at least one game.
func (r Rating) After(results ...Result) Rating {
	phi := r.Deviation / scale
	var information, surprise float64
	for _, result := range results {
		doubt := result.Opponent.Deviation / scale / math.Pi
		weight := 1 / math.Sqrt(1+3*doubt*doubt)
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	variance := 1 / (1/(phi*phi+sigma*sigma) + information)
	return Rating{r.Value + scale*variance*surprise, scale * math.Sqrt(variance), sigma}
}

// volatility solves the paper's step 5 by the Illinois method. spread is φ² + v.
func volatility(sigma, spread, delta float64) float64 {
	origin := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		grown := spread + math.Exp(x)
		return math.Exp(x)*(delta*delta-grown)/(2*grown*grown) - (x-origin)/(tau*tau)
	}
	a, b := origin, origin-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
