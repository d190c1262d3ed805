// Package endtoend tests and measures the built binary against the stand-ins
// for Discord and Telegram. It has only tests, and needs a Unix-like system.
//
// These variables change what runs:
//
//	MANCALA_TEST_KILLS   how many times the crash soak kills the bot, such as 1000; it adds a minute of downtime
//	MANCALA_TEST_SOAK    how long the leak soak lasts, such as 10m; unset skips it
//	MANCALA_TEST_BINARY  a binary to use in place of a fresh build
package endtoend
