package game

// avalanche is the relay game of phone apps, on Kalah's board. A row that is
// empty only in mid-sowing does not end it. Every trip round the board leaves a
// seed in the store, so a sowing always stops.
var avalanche = description{
	name: "avalanche", title: "Avalanche",
	spellings: `avalanche mancala, mancala avalanche, avalancha, çığ, көшкін, лавина, лавину, аваланч, ಅವಲಾಂಚ್, அவலாஞ்ச்`,
	relatives: `bao, omweso, igisoro, ayoayo, бао`,
	usual:     Mechanics{Pits: 6, Seeds: 4, SowsStore: true, Relay: RelayFromLast, EmptyRow: EndIfEitherEmpty},
	options:   []Option{pitsOption(4, 7), seedsOption(8), boardOption},
}
