package game

// aliGuli is Ali Guli Mane, from Karnataka. Accounts differ, and we settle them
// so: an empty pit beyond the saada reaps nothing, whatever faces it; a player
// with an empty row passes, even in mid-turn; and the seats take turns to start
// a round. The limit of twenty sowings without a reaping is ours, because two
// seeds can chase each other for ever.
var aliGuli = description{
	name: "aliguli", title: "Ali Guli Mane",
	spellings: `agm, alu guli, alu guli mane, ala guli, ala guli mane, ali guli mani, halaguli mane, haluguli mane,
		ಅಳಿಗುಳಿ, ಅಳಿಗುಳಿ ಮಣೆ, ಅಳಿಗುಳಿ ಮನೆ, ಅಳಗುಳಿ, ಅಳಗುಳಿ ಮಣೆ, ಅಳಗುಳಿ ಮನೆ, ಅಳುಗುಳಿ, ಅಳುಗುಳಿ ಮಣೆ, ಅಳುಗುಳಿ ಮನೆ, ಹಳಗುಳಿ ಮಣೆ,
		али гули, али гули мане, அளி குளி மணே, அலி குலி மனே`,
	relatives: `chennemane, channemane, ಚೆನ್ನೆಮಣೆ, ಚನ್ನೆಮಣೆ, ಚೆನ್ನೆಮನೆ, ô ăn quan`,
	usual: Mechanics{
		Pits: 7, Seeds: 5,
		Relay: RelayFromNext, Saadas: 2,
		EmptyRow: PassIfEmpty, FewestSeeds: 2, QuietLimit: 20, AutoPlay: 4,
		Refills: true,
	},
	options: []Option{seedsOption(12), saadasOption, endingOption, roundsOption, facingOption, pasuOption, takerOption, nextOption, directionOption},
}
