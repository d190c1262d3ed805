//go:build !race

package kalah

const raceDetector = false
