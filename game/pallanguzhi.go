package game

// pallanguzhi is Ali Guli Mane as Tamil Nadu plays it: one sowing a turn, the
// facing pit left alone, and a pit that is brought to four won by its owner.
var pallanguzhi = description{
	name: "pallanguzhi", title: "Pallanguzhi",
	spellings: `pallankuzhi, pallanguli, pallankuli, pallanghuzi, pallanguzi, pasu pandi, pasu pondi, vamana guntalu,
		பல்லாங்குழி, പല്ലാങ്കുഴി, ಪಲ್ಲಾಂಗುಳಿ, వామన గుంటలు, паллангужи, паллангули, палланкужи, பன்னாங்குழி, பசுப்பாண்டி`,
	relatives: `kanji guti, olinda keliya`,
	usual: Mechanics{
		Pits: 7, Seeds: 5,
		Relay: RelayFromNext, Saadas: 1, Reap: ReapOne, Pasu: 4,
		EmptyRow: EndIfMoverEmpty, FewestSeeds: 2, QuietLimit: 20, AutoPlay: 4,
		Refills: true,
	},
	options: aliGuli.options,
}
