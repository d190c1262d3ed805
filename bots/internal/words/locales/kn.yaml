# Kannada. This translation was made by a language model, and corrections are
# welcome. en.yaml explains the placeholders and markup.
#
# Pit: ಗುಳಿ. Seed: ಕಾಳು. Board: ಮಣೆ. Store: ಕಣಜ. Sowing: ಬಿತ್ತನೆ.
# Lap: ಹಿಡಿ. Round: ಸುತ್ತು. Twig: ಕಡ್ಡಿ. Players take the honorific plural, which
# has no gender. A counted ಕಾಳು often stays singular, as it does in speech.

language: ಕನ್ನಡ
language-in-english: Kannada
about: ಗೆಳೆಯರ ಅಥವಾ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಅಳಿಗುಳಿ ಮಣೆ, ಕಲಾ ಮತ್ತು ಇತರ ಮಂಕಾಲಾ ಆಟಗಳನ್ನು ಆಡಿ
welcome: ಚಾಟಿನಲ್ಲೇ ಅಳಿಗುಳಿ ಮಣೆ, ಕಲಾ ಮತ್ತು ಇತರ ಮಂಕಾಲ ಆಟಗಳನ್ನು ಆಡಿ. ಸ್ನೇಹಿತರಿಗೆ ಅಥವಾ ಕಂಪ್ಯೂಟರಿಗೆ ಸವಾಲು ಹಾಕಿ, ಬಿತ್ತಲು ಗುಳಿಯನ್ನು ಒತ್ತಿ. ಕಲಿಯಲು ಮೂರು ನಿಮಿಷ ಸಾಕು.

# Small parts
list.or: "{some} ಅಥವಾ {last}"
list.and: "{some} ಮತ್ತು {last}"
time.seconds:
  one: "{count} ಸೆಕೆಂಡು"
  other: "{count} ಸೆಕೆಂಡುಗಳು"
time.minutes:
  one: "{count} ನಿಮಿಷ"
  other: "{count} ನಿಮಿಷಗಳು"
time.hours:
  one: "{count} ಗಂಟೆ"
  other: "{count} ಗಂಟೆಗಳು"
time.days:
  one: "{count} ದಿನ"
  other: "{count} ದಿನಗಳು"
player.you: ನೀವು
player.opponent: ಎದುರಾಳಿ
player.nameless: ಹೆಸರಿಲ್ಲದವರು
player.whoever: ಒಪ್ಪಿದವರು
player.cpu: ಕಂಪ್ಯೂಟರ್
player.cpu-level: "ಕಂಪ್ಯೂಟರ್ (ಮಟ್ಟ {level})"
player.cpu-suited: "ಕಂಪ್ಯೂಟರ್ (ನಿಮ್ಮ ಮಟ್ಟ)"
player.guest: ಅತಿಥಿ
player.south: ದಕ್ಷಿಣ
player.north: ಉತ್ತರ

game.aliguli: ಅಳಿಗುಳಿ ಮಣೆ
game.kalah: ಕಲಾ
game.avalanche: ಅವಲಾಂಚ್
game.oware: ಒವಾರೆ
game.toguz: ತೊಗುಜ್ ಕುಮಲಕ್
game.bestemshe: ಬೆಸ್ತೆಮ್ಶೆ
game.pallanguzhi: "ಪಲ್ಲಾಂಗುಳಿ"
game.congkak: "ಚೊಂಗ್ಕಾಕ್"
game.sungka: "ಸುಂಗ್ಕಾ"
game.mangala: "ಮಂಗಾಲಾ"
game-order: "pallanguzhi"

# Commands, and their options where a platform lists those: at most 100 characters each
command.play: ಗೆಳೆಯರ ಅಥವಾ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಟ ಆರಂಭಿಸಿ
command.learn: ಮೂರು ನಿಮಿಷದಲ್ಲಿ ಆಟ ಕಲಿಯಿರಿ
command.board: ಮಣೆಯನ್ನು ಮತ್ತೆ ಕೆಳಗೆ ತನ್ನಿ
command.move: ಅಕ್ಷರ ಹೇಳಿ ಗುಳಿಯಿಂದ ಬಿತ್ತಿ
command.games: ನಿಮ್ಮ ಅಥವಾ ಇಲ್ಲಿನ ಆಟಗಳ ಪಟ್ಟಿ
command.draw: ಡ್ರಾ ಕೇಳಿ ಅಥವಾ ಒಪ್ಪಿ
command.resign: ಸೋಲೊಪ್ಪಿಕೊಳ್ಳಿ
command.rules: ಆಟದ ನಿಯಮಗಳನ್ನು ಓದಿ
command.hint: ಕಂಪ್ಯೂಟರ್ ಎದುರು ಸುಳಿವು ಪಡೆಯಿರಿ
command.undo: ಕಂಪ್ಯೂಟರ್ ಎದುರು ನಡೆ ಹಿಂಪಡೆಯಿರಿ
command.replay: ಕೊನೆಯ ಸರದಿಯನ್ನು ಮತ್ತೆ ನೋಡಿ
command.review: ಆಟ ಅಥವಾ ಸ್ಥಿತಿಯ ವಿಮರ್ಶೆ
command.record: ಆಟವನ್ನು ಪಠ್ಯವಾಗಿ ಪಡೆಯಿರಿ
command.puzzle: ಇಂದಿನ ಒಗಟು ಬಿಡಿಸಿ
command.tips: ಆಟದ ತಂತ್ರಗಳನ್ನು ಕಲಿಯಿರಿ
command.invite: ಬೇರೆ ಚಾಟಿನವರ ಜೊತೆ ಆಡಲು ಕೋಡ್ ಪಡೆಯಿರಿ
command.join: ಕೋಡ್ ಬಳಸಿ ಆಟ ಸೇರಿ
command.stats: ನಿಮ್ಮ ಸಾಧನೆ ಮತ್ತು ರೇಟಿಂಗ್ ನೋಡಿ
command.top: ಅಗ್ರಪಟ್ಟಿ ನೋಡಿ
command.style: ಎಮೋಜಿ, ಪಠ್ಯ, ಚಿತ್ರ, ಅನಿಮೇಷನ್ ಅಥವಾ ಮಾತು ಆರಿಸಿ
command.prefs: ಭಾಷೆ, ಸೂಚನೆ ಮತ್ತು ದಿನದ ಒಗಟು
command.settings: ಈ ಚಾಟನ್ನು ಹೊಂದಿಸಿ (ನಿರ್ವಾಹಕರಿಗೆ)
command.forget: ನಿಮ್ಮ ಮಾಹಿತಿ ಅಳಿಸಿ
command.privacy: ನಿಮ್ಮ ಬಗ್ಗೆ ಏನು ಉಳಿಸಲಾಗಿದೆ
command.help: ಆದೇಶಗಳ ಪಟ್ಟಿ
command.start: "ಮುಖಪುಟ: ನಿಮ್ಮ ಆಟಗಳು, ಇಂದಿನ ಒಗಟು"
command.tournament: ಪಂದ್ಯಾವಳಿ ಅಥವಾ ಲೀಗ್ ನಡೆಸಿ
menu.challenge: ಸವಾಲು ಹಾಕಿ
option.game: ಯಾವ ಆಟ
option.opponent: ಯಾರಿಗೆ ಸವಾಲು
option.cpu: ಈ ಮಟ್ಟದ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ
option.against: "ಯಾರ ಜೊತೆಯಾದರೂ, ನೀವು ಕರೆಯುವ ಸ್ನೇಹಿತರ ಜೊತೆ ಅಥವಾ ಪಕ್ಕದವರ ಜೊತೆ ಆಡಿ"
option.first: ಮೊದಲ ನಡೆ ಯಾರದು
option.clock: "ಪ್ರತಿ ನಡೆಗೆ ಸಮಯ: 1m ಇಂದ 30d, ಅಥವಾ none"
option.rated: ಆಟವು ರೇಟಿಂಗಿಗೆ ಸೇರುತ್ತದೆಯೇ
option.seeds: "ಪ್ರತಿ ಗುಳಿಯ ಕಾಳುಗಳು"
option.pits: "ಪ್ರತಿ ಸಾಲಿನ ಗುಳಿಗಳು"
option.saadas: "ಒಂದು ಸರದಿಯ ಗರಿಷ್ಠ ಬಿತ್ತನೆಗಳು"
option.ending: "ನಿಮ್ಮ ಸರದಿಯಲ್ಲಿ ಸಾಲು ಖಾಲಿ ಇದ್ದರೆ"
option.rounds: "1 ರಿಂದ 99, ಅಥವಾ all"
option.capture: "ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಯಿಂದ ವಶ ಯಾವಾಗ"
option.board: "ಸಮ ಅಥವಾ ಅದೃಷ್ಟದ ಹಂಚಿಕೆ"
option.house: "ಇತರ ನಿಯಮಗಳು, ಉದಾ. pasu=4"
option.pit: ಗುಳಿಯ ಅಕ್ಷರ
option.code: ಆಹ್ವಾನದ ಕೋಡ್
option.player: ಯಾರ ಸಾಧನೆ ತೋರಿಸಬೇಕು
option.which: "ಇಂದಿನದು, ಇನ್ನೊಂದು ಅಥವಾ ಮಟ್ಟ"
option.style: ಮಣೆ ಹೇಗೆ ಕಾಣಬೇಕು
option.language: ನಿಮಗೆ ಬರುವ ಉತ್ತರಗಳ ಭಾಷೆ
option.pings: ಬಾಟ್ ನಿಮಗೆ ಸೂಚನೆ ಕಳಿಸಬಹುದೇ
option.daily: ನೇರ ಚಾಟ್‌ನಲ್ಲಿ ಇಂದಿನ ಒಗಟು
option.games: ಸರಣಿಯ ಆಟಗಳು
option.format: ಜೋಡಿ ಮಾಡುವ ವಿಧಾನ
option.stages: "ಸ್ವಿಸ್: ಎಷ್ಟು ಹಂತ"
option.starts: "ಯಾವಾಗ: 30m, 19:00, friday 19:00"
option.every: ಪುನರಾವರ್ತನೆ, ಉದಾ. 7d
option.pace: "ಲೀಗ್: ಹಂತದ ಅವಧಿ"
option.timezone: ಉದಾ. Asia/Kolkata
option.name: ಪಂದ್ಯಾವಳಿಯ ಹೆಸರು
option.where: ನಿಮ್ಮ ಅಥವಾ ಈ ಚಾಟಿನ ಆಟಗಳು
option.from: ಆರಂಭದ ಸ್ಥಿತಿ
option.record: ಆಟದ ದಾಖಲೆ
option.file: ದಾಖಲೆಯ ಕಡತ
option.notation: ಯಾವ ಸಂಕೇತ

# Buttons: short, as up to four share a row on a phone
button.accept: ಒಪ್ಪಿ
button.decline: ನಿರಾಕರಿಸಿ
button.cancel: ರದ್ದು
button.start: ಆರಂಭಿಸಿ
button.continue: ನಿಮ್ಮ ಆಟ ಮುಂದುವರಿಸಿ
button.home: ಮುಖಪುಟ
button.new-game: ಹೊಸ ಆಟ
button.all: ನಿಮ್ಮ ಎಲ್ಲ ಆಟಗಳು
button.play: ಆಡಿ
button.play-cpu: ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ
button.learn: ಆಟ ಕಲಿಯಿರಿ
button.more: ಇತರ ಆಟಗಳು
button.options: "ಆಯ್ಕೆಗಳು"
button.back: ಹಿಂದೆ
button.save: ಉಳಿಸಿ
button.done: "ಆಯಿತು"
button.rules: ನಿಯಮ
button.house-rules: "ಮನೆಯ ನಿಯಮ"
button.hint: ಸುಳಿವು
button.undo: ಹಿಂಪಡೆ
button.replay: ಮರುನೋಟ
button.review: ವಿಮರ್ಶೆ
button.draw: ಡ್ರಾ
button.agree: ಡ್ರಾ ಒಪ್ಪಿ
button.play-on: ಮುಂದುವರಿಸಿ
button.resign: ಸೋಲೊಪ್ಪಿ
button.resign-yes: ಹೌದು, ಸೋಲೊಪ್ಪುವೆ
button.resign-no: ಆಟ ಮುಂದುವರಿಸಿ
button.next-round: ಮುಂದಿನ ಸುತ್ತು
button.stop: ಇಲ್ಲಿಗೆ ಸಾಕು
button.rematch: ಮರುಪಂದ್ಯ
button.unshelve: ಮತ್ತೆ ಮುಂದುವರಿಸಿ
button.next: ಮುಂದೆ
button.next-tip: ಮುಂದಿನ ಸಲಹೆ
button.another-puzzle: ಇನ್ನೊಂದು ಒಗಟು
button.daily-puzzle: ಇಂದಿನ ಒಗಟು
button.daily-on: ದಿನವೂ ಕಳಿಸಿ
button.daily-off: ಕಳಿಸಬೇಡಿ
button.share-puzzle: ಹಂಚಿಕೊಳ್ಳಿ
button.turning: ಆಟದ ತಿರುವು
button.step: ಒಂದೊಂದೇ ನಡೆ
button.refresh: ಮತ್ತೆ ನೋಡಿ
button.summary: ಸಾರಾಂಶ
button.round: ಸುತ್ತು {round}
button.privacy: ಗೌಪ್ಯತೆ
button.my-data: ನನ್ನ ಮಾಹಿತಿ
button.forget: ನನ್ನ ಮಾಹಿತಿ ಅಳಿಸಿ
button.forget-yes: ಹೌದು, ಎಲ್ಲ ಅಳಿಸಿ
button.abort: ಆಟ ಮುಗಿಸಿ
button.menu: ಇನ್ನಷ್ಟು
button.close: ಮುಚ್ಚಿ
button.style: ಶೈಲಿ
button.in-words: ಮಾತಿನಲ್ಲಿ
button.level: "ಮಟ್ಟ {level}"
button.accept-short: "ಒಪ್ಪಿ: 2 ಸುತ್ತು"
button.accept-full: "ಒಪ್ಪಿ: ಪೂರ್ಣ ಆಟ"
button.friend: ಸ್ನೇಹಿತರಿಗೆ ಸವಾಲು
button.find: "ಎದುರಾಳಿ ಹುಡುಕಿ"
button.share: "ಸ್ನೇಹಿತರಿಗೆ ಕಳಿಸಿ"
button.in-chat: "ಅವರ ಚಾಟಿನಲ್ಲೇ ಆಡಿ"
button.change: "ಆಟ ಬದಲಿಸಿ"
button.cpu-meanwhile: "ಅಲ್ಲಿಯವರೆಗೆ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ"
button.show-game: "ಆಟ ತೋರಿಸಿ"
button.group: ಗುಂಪಿಗೆ ಸೇರಿಸಿ
button.copy: ನಕಲಿಸಿ
button.first: ಮೊದಲು
button.last: ಕೊನೆ
button.private: ಖಾಸಗಿಯಾಗಿ ಆಡಿ
button.claim: "ಗೆಲುವು ಪಡೆಯಿರಿ"
button.rest: ಉಳಿದದ್ದನ್ನು ಖಾಸಗಿಯಾಗಿ ನೋಡಿ
button.open-sign-up: ನೋಂದಣಿ ತೆರೆಯಿರಿ
button.new-tournament: ಹೊಸ ಪಂದ್ಯಾವಳಿ
button.next-game: ಮುಂದಿನ ಆಟ
button.join: ಸೇರಿ
button.leave: ಬಿಡಿ
button.leave-yes: ಹೌದು, ಬಿಡುವೆ
button.manage: ನಿರ್ವಹಣೆ
button.watch: ನೋಡಿ
button.export: ರಫ್ತು
button.standings: ಅಂಕಪಟ್ಟಿ
button.pairings: ಜೋಡಿಗಳು
button.bracket: "ಪಂದ್ಯ ನಕ್ಷೆ"
button.crosstable: "ಫಲಿತಾಂಶಗಳು"
button.players: "ಆಟಗಾರರು"
button.stage: "ಹಂತ {stage}"
button.remove-player: ಆಟಗಾರರನ್ನು ತೆಗೆ
button.settle: ಜೋಡಿ ತೀರ್ಮಾನಿಸಿ
button.cancel-tournament: ರದ್ದು ಮಾಡಿ
button.cancel-yes: ಹೌದು, ರದ್ದು
button.yes: ಹೌದು
button.explore: ಪರಿಶೀಲಿಸಿ
button.try: ಇಲ್ಲಿಂದ ಆಡಿ
button.solution: ಉತ್ತರ
button.try-again: "ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ"
button.retry-mistakes: "ತಪ್ಪು ತಿದ್ದಿ"
button.next-mistake: "ಮುಂದಿನ ತಪ್ಪು"

greeting: "*ಮಂಕಾಲಕ್ಕೆ ಸ್ವಾಗತ!* ಮಣೆಯ ಸುತ್ತ ಕಾಳು ಬಿತ್ತಿ, ಹೆಚ್ಚು ಗಳಿಸಿ."
greeting.boards: "ಇಷ್ಟವಾದ ಮಣೆಯನ್ನು ಆರಿಸಿ."
greeting.play: "{name} ಜೊತೆ ಆಡಲು ಆಟ ಆರಿಸಿ. ಕಲಾ ಅತಿ ಸರಳ."
home.title: "*ಮತ್ತೆ ಸ್ವಾಗತ*, {name}!"
help.title: "*ಮಂಕಾಲಾ ಆದೇಶಗಳು*"
help.basics: ಮುಖ್ಯವಾದವು
help.playing: ಆಟದಲ್ಲಿ
help.study: ನಿಯಮ, ಅಧ್ಯಯನ
help.people: ಇತರರೊಂದಿಗೆ
help.settings: ಆಯ್ಕೆಗಳು
help.examples: "ಉದಾಹರಣೆಗೆ: `/play game=kalah cpu=1`"
terminal.how: "ಬಟನ್ ಒತ್ತಲು [ಆವರಣದಲ್ಲಿ] ಇರುವುದನ್ನು, ಬಿತ್ತಲು ಗುಳಿಯ ಅಕ್ಷರವನ್ನು, ಅಥವಾ `/help` ತರಹದ ಆದೇಶವನ್ನು ಬರೆಯಿರಿ. ಒಂದೇ ಕೀಲಿಮಣೆಯಲ್ಲಿ ಇಬ್ಬರು ಆಡಲು: `/play kalah @friend`. ಹೊರಡಲು `/quit`; ನಿಮ್ಮ ಆಟಗಳು ಉಳಿದಿರುತ್ತವೆ."

# Setting up a game
preset.rounds:
  one: "{game}, {count} ಸುತ್ತು"
  other: "{game}, {count} ಸುತ್ತುಗಳು"
preset.full: "{game}, ಪೂರ್ಣ ಆಟ"
preset.custom: "{game}, ಸ್ವಂತ ನಿಯಮ"
setup.title: "*ಹೊಸ ಆಟ*"
setup.quick: ಆರಂಭಿಸಲು ಒಂದು ಆಟವನ್ನು ಒತ್ತಿ.
setup.custom: ಬೇಕಾದ್ದನ್ನು ಬದಲಿಸಿ, ನಂತರ “ಆರಂಭಿಸಿ” ಒತ್ತಿ.
setup.defaults: "*ಈ ಚಾಟಿನ ಎಂದಿನ ಆಟ*"
setup.against-cpu: "ಎದುರಾಳಿ: {name}."
setup.next-level: "★ ನಿಮ್ಮ ಮುಂದಿನ ಮಟ್ಟ ({game})."
setup.against-anyone: "ಎದುರಾಳಿ: ಇಲ್ಲಿ ಒಪ್ಪುವ ಯಾರಾದರೂ."
setup.against-friend: "ಎದುರಾಳಿ: ನೀವು ಕರೆಯುವ ಸ್ನೇಹಿತರು."
setup.against-next: "ಎದುರಾಳಿ: ಇದೇ ಆಟ ಕೇಳುವ ಮುಂದಿನ ವ್ಯಕ್ತಿ."
setup.tournament: "*ಹೊಸ ಪಂದ್ಯಾವಳಿ*"
setup.question: "*ಮನೆಯ ನಿಯಮ* · ಪ್ರಶ್ನೆ {step}/{steps}"
field.game: ಆಟ
field.opponent: ಎದುರಾಳಿ
field.first: ಮೊದಲ ನಡೆ
field.clock: ಗಡಿಯಾರ
field.rated: ರೇಟಿಂಗ್
field.seeds: ಕಾಳುಗಳು
field.pits: ಗುಳಿಗಳು
field.rounds: ಸುತ್ತುಗಳು
field.games: ಆಟಗಳು
field.format: ವಿಧಾನ
field.stages: ಹಂತಗಳು
field.starts: ಆರಂಭ
explain.game: ಯಾವ ಆಟ?
explain.opponent: "ವ್ಯಕ್ತಿ ಅಥವಾ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ. ಮಟ್ಟ 1 ಹೊಸಬ, 10 ನಿಪುಣ."
explain.first: ಮೊದಲ ನಡೆ ಯಾರದು?
explain.clock: ಪ್ರತಿ ನಡೆಗೆ ಎಷ್ಟು ಸಮಯ? ಸಮಯ ಮೀರಿದವರಿಗೆ ಮೊದಲು ಎಚ್ಚರಿಕೆ, ನಂತರ ಸೋಲು.
explain.rated: ಫಲಿತಾಂಶದಿಂದ ನಿಮ್ಮ ರೇಟಿಂಗ್ ಬದಲಾಗಬೇಕೇ?
explain.seeds: ಆರಂಭದಲ್ಲಿ ಪ್ರತಿ ಗುಳಿಗೆ ಎಷ್ಟು ಕಾಳು?
explain.pits: ಪ್ರತಿ ಸಾಲಿನಲ್ಲಿ ಎಷ್ಟು ಗುಳಿ?
explain.saadas: "ಕಾಳು ಗೆದ್ದ ಮೇಲೆ ಮತ್ತೆ ಬಿತ್ತಬಹುದು. ಒಂದು ಸರದಿಯಲ್ಲಿ ಎಷ್ಟು ಸಲ ಬಿತ್ತಬಹುದು?"
explain.sowings: "ಕೊನೆಯ ಕಾಳು ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ ಮತ್ತೆ ಆಡಬಹುದು. ಒಂದು ಸರದಿಯಲ್ಲಿ ಎಷ್ಟು ನಡೆ? ಮಿತಿ ಇಲ್ಲದಿದ್ದರೆ ಮೊದಲು ಆಡುವವರು ಒಂದೇ ಸರದಿಯಲ್ಲಿ ಗೆಲ್ಲಬಹುದು."
explain.ending: "ನಿಮ್ಮ ಸರದಿ, ಆದರೆ ನಿಮ್ಮ ಸಾಲು ಖಾಲಿ. ಆಗ ಏನಾಗುತ್ತದೆ?"
explain.next: "ಒಂದು ಸುತ್ತು ಮುಗಿಯಿತು. ಮುಂದಿನದನ್ನು ಯಾರು ಆರಂಭಿಸುತ್ತಾರೆ?"
explain.rounds: ಎಷ್ಟು ಸುತ್ತು? ಸಮಸಂಖ್ಯೆ ಇಬ್ಬರಿಗೂ ನ್ಯಾಯ. “ಎಲ್ಲ” ಎಂದರೆ ಒಬ್ಬರಿಗೆ ಒಂದು ಗುಳಿಯನ್ನೂ ತುಂಬಲು ಆಗದವರೆಗೆ; ಹಲವು ಬಾರಿ 20 ಸುತ್ತು ಅಥವಾ ಹೆಚ್ಚು.
explain.capture: "ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಸಾಲಿನ ಖಾಲಿ ಗುಳಿಗೆ ಬಿತ್ತು. ಅದೂ ಎದುರಿನ ಗುಳಿಯೂ ನಿಮಗೆ ಯಾವಾಗ ವಶ?"
explain.board: ಎಲ್ಲ ಗುಳಿಗಳಲ್ಲೂ ಸಮ ಕಾಳು ಇರಬೇಕೇ, ಅಥವಾ ಇಬ್ಬರಿಗೂ ಒಂದೇ ರೀತಿ ಅದೃಷ್ಟದಂತೆ ಹಂಚಬೇಕೇ?
explain.facing: "ಕೈಯ ಕಾಳು ಮುಗಿಯಿತು, ಮುಂದಿನ ಗುಳಿ ಖಾಲಿ. ಅದರ ಆಚೆಯ 3 ಕಾಳು ನಿಮಗೆ. ಅವುಗಳ ಎದುರಿನ 5 ಕಾಳೂ ನಿಮಗೇ?"
explain.pasu: "ಬಿತ್ತುವಾಗ ಒಂದು ಗುಳಿಯಲ್ಲಿ ನಾಲ್ಕು ಅಥವಾ ಆರು ಕಾಳಾಗುತ್ತದೆ. ಅದನ್ನು ಆಗಲೇ ಎತ್ತಿಕೊಳ್ಳುತ್ತೀರಾ? ಅದೇ *ಕರು*."
explain.taker: "ನಿಮ್ಮ ಕಾಳಿನಿಂದ ಎದುರಾಳಿಯ ಸಾಲಿನಲ್ಲಿ ಕರು ಆಯಿತು. ಅದು ಯಾರಿಗೆ?"
explain.direction: "ನಿಮ್ಮ ಸಾಲಿನಲ್ಲಿ ಯಾವ ಕಡೆಗೆ ಬಿತ್ತುತ್ತೀರಿ?"
explain.games: ಎಷ್ಟು ಆಟ? ಆರಂಭ ಸರದಿಯಂತೆ, ಹಾಗಾಗಿ 2 ನ್ಯಾಯ. ಮೊದಲು ಗೆಲುವುಗಳು, ನಂತರ ಕಾಳುಗಳು ಲೆಕ್ಕ.
explain.format: ಸ್ವಿಸ್ ಒಂದು ಸಂಜೆಗೆ; ಯಾರೂ ಹೊರಬೀಳರು. ನಾಕೌಟಿನಲ್ಲಿ ಸೋತವರು ಹೊರಗೆ. ಲೀಗಿನಲ್ಲಿ ಎಲ್ಲರೂ ಎಲ್ಲರೊಂದಿಗೆ ಆಡುತ್ತಾರೆ.
explain.stages: ಪ್ರತಿಯೊಬ್ಬರಿಗೆ ಎಷ್ಟು ಎದುರಾಳಿ? ಒಬ್ಬ ವಿಜೇತರನ್ನು ಕಂಡುಹಿಡಿಯಲು ಆಟೊ ಸಾಕು.
explain.starts: ನೋಂದಣಿ ಎಷ್ಟು ಹೊತ್ತು ತೆರೆದಿರಲಿ?
value.opponent.easy: ಕಂಪ್ಯೂಟರ್ (ಸುಲಭ)
value.opponent.medium: ಕಂಪ್ಯೂಟರ್ (ಮಧ್ಯಮ)
value.opponent.hard: ಕಂಪ್ಯೂಟರ್ (ಕಠಿಣ)
value.opponent.master: ಕಂಪ್ಯೂಟರ್ (ನಿಪುಣ)
value.opponent.anyone: ಯಾರಾದರೂ
value.opponent.friend: "ಸ್ನೇಹಿತರು"
value.first.me: ನಾನು
value.first.them: ಎದುರಾಳಿ
value.first.random: ಟಾಸ್
value.clock.none: ಗಡಿಯಾರ ಇಲ್ಲ
value.rated.yes: ರೇಟಿಂಗ್ ಇದೆ
value.rated.no: ರೇಟಿಂಗ್ ಇಲ್ಲ
value.ending.cleared: "ಸರದಿ ತಪ್ಪುತ್ತದೆ"
value.ending.empty-side: "ಸುತ್ತು ಮುಕ್ತಾಯ"
value.rounds.all: ಎಲ್ಲ
value.capture.always: ಯಾವಾಗಲೂ
value.capture.occupied: "ಎದುರು ಕಾಳಿದ್ದರೆ"
value.capture.none: ಎಂದೂ ಇಲ್ಲ
value.capture.lap: "ಕಣಜ ದಾಟಿದ ಮೇಲೆ"
value.board.even: ಸಮ
value.board.random: ಅದೃಷ್ಟದಂತೆ
value.sowings.all: "ಮಿತಿ ಇಲ್ಲ"
value.direction.anticlockwise: "ಬಲಕ್ಕೆ ↺"
value.direction.clockwise: "ಎಡಕ್ಕೆ ↻"
value.facing.yes: "ಹೌದು, ಎಲ್ಲ 8"
value.facing.no: "ಇಲ್ಲ, 3 ಮಾತ್ರ"
value.pasu.none: "ಇಲ್ಲ"
value.pasu.4: "ಹೌದು, ನಾಲ್ಕಕ್ಕೆ"
value.pasu.6: "ಹೌದು, ಆರಕ್ಕೆ"
value.taker.owner: "ಎದುರಾಳಿಗೆ"
value.taker.sower: "ನನಗೆ"
value.next.alternate: "ಸರದಿಯಂತೆ"
value.next.loser: "ಸೋತವರು"
value.next.winner: "ಗೆದ್ದವರು"
value.opponent.here: ಒಂದೇ ಫೋನಿನಲ್ಲಿ ಇಬ್ಬರು
value.which.daily: ಇಂದಿನದು
value.which.more: ಇನ್ನೊಂದು
value.which.easy: "ಸುಲಭ"
value.which.medium: "ಮಧ್ಯಮ"
value.which.hard: "ಕಠಿಣ"
value.where.mine: ನನ್ನವು
value.where.here: ಇಲ್ಲಿ
value.format.swiss: ಸ್ವಿಸ್
value.format.knockout: ನಾಕೌಟ್
value.format.league: ಲೀಗ್
value.stages.auto: ಆಟೊ
value.starts.manual: ನಾನು ಹೇಳಿದಾಗ
value.starts.typed: ನೀವು ಹೇಳಿದ ಸಮಯಕ್ಕೆ

# The rules in force, in plain words
goal.aliguli: ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
goal.kalah: ಕಣಜದತ್ತ ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು.
goal.avalanche: ಕಣಜದತ್ತ ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು.
goal.oware: ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. 25 ಕಾಳಿಗೆ ಗೆಲುವು.
goal.toguz: ಗುಳಿ ಒತ್ತಿ. 82 ಕಾಳಿಗೆ ಗೆಲುವು.
goal.bestemshe: ಗುಳಿ ಒತ್ತಿ. 26 ಕಾಳಿಗೆ ಗೆಲುವು.
goal.pallanguzhi: ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
goal.congkak: ಕಣಜದತ್ತ ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು.
goal.sungka: ಕಣಜದತ್ತ ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು.
goal.mangala: ಕಣಜದತ್ತ ಬಿತ್ತಲು ಗುಳಿ ಒತ್ತಿ. ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು.
rule.pits:
  one: "ಸಾಲಿಗೆ {count} ಗುಳಿ."
  other: "ಸಾಲಿಗೆ {count} ಗುಳಿಗಳು."
rule.seeds:
  one: "ಗುಳಿಗೆ {count} ಕಾಳು."
  other: "ಗುಳಿಗೆ {count} ಕಾಳುಗಳು."
rule.saadas:
  one: "ಸರದಿಗೆ {count} ಬಿತ್ತನೆ."
  other: "ಸರದಿಗೆ ಗರಿಷ್ಠ {count} ಬಿತ್ತನೆಗಳು."
rule.sowings:
  one: "ಸರದಿಗೆ {count} ಬಿತ್ತನೆ."
  other: "ಸರದಿಗೆ ಗರಿಷ್ಠ {count} ಬಿತ್ತನೆಗಳು."
rule.rounds:
  one: "{count} ಸುತ್ತು."
  other: "{count} ಸುತ್ತುಗಳು."
rule.pasu: "{count} ಕಾಳಾದ ಗುಳಿ ಕರು."
rule-word.rounds.all: ಒಬ್ಬರಿಗೆ ಒಂದು ಗುಳಿಯನ್ನೂ ತುಂಬಲು ಆಗದವರೆಗೆ ಸುತ್ತುಗಳು ನಡೆಯುತ್ತವೆ.
rule-word.ending.cleared: ಮಣೆ ಖಾಲಿಯಾದಾಗ ಸುತ್ತು ಮುಗಿಯುತ್ತದೆ.
rule-word.ending.empty-side: ಬಿತ್ತಬೇಕಾದವರ ಸಾಲು ಖಾಲಿಯಾದಾಗ ಸುತ್ತು ಮುಗಿಯುತ್ತದೆ.
rule-word.capture.always: ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ, ಎದುರು ಏನೂ ಇಲ್ಲದಿದ್ದರೂ ವಶ.
rule-word.capture.occupied: ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ, ಎದುರು ಕಾಳಿದ್ದರೆ ಮಾತ್ರ ವಶ.
rule-word.capture.none: ವಶ ಇಲ್ಲ.
rule-word.capture.lap: "ಕಣಜ ದಾಟಿದ ಮೇಲೆ ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಮಾತ್ರ ವಶ."
rule-word.board.random: ಕಾಳುಗಳನ್ನು ಅದೃಷ್ಟದಂತೆ ಹಂಚಲಾಗುತ್ತದೆ.
rule-word.sowings.all: "ಸರದಿಯ ನಡೆಗಳಿಗೆ ಮಿತಿ ಇಲ್ಲ."
rule-word.facing.yes: "ಎದುರಿನ ಗುಳಿಯೂ ಸಿಗುತ್ತದೆ."
rule-word.facing.no: "ಎದುರಿನ ಗುಳಿ ಸಿಗದು."
rule-word.pasu.none: "ಕರು ಇಲ್ಲ."
rule-word.taker.owner: "ಅದು ಆ ಸಾಲಿನವರಿಗೆ."
rule-word.taker.sower: "ತುಂಬಿದ ಗುಳಿ (ಕರು) ಬಿತ್ತಿದವರಿಗೆ."
rule-word.next.alternate: "ಸುತ್ತಿನ ಆರಂಭ ಸರದಿಯಂತೆ."
rule-word.next.loser: "ಸೋತವರಿಂದ ಮುಂದಿನ ಸುತ್ತು."
rule-word.next.winner: "ಗೆದ್ದವರಿಂದ ಮುಂದಿನ ಸುತ್ತು."
rule-word.direction.anticlockwise: "ಅಪ್ರದಕ್ಷಿಣ."
rule-word.direction.clockwise: "ಪ್ರದಕ್ಷಿಣ."
reminder.capture.occupied: ಎದುರು ಕಾಳಿದ್ದರೆ ಮಾತ್ರ ವಶ
reminder.capture.none: ವಶ ಇಲ್ಲ
terms.first: "ಮೊದಲ ನಡೆ: {name}."
terms.clock: "ಗಡಿಯಾರ: ನಡೆಗೆ {time}."
terms.no-clock: ಗಡಿಯಾರ ಇಲ್ಲ.
terms.rated: ರೇಟಿಂಗ್ ಇದೆ.
terms.unrated: ರೇಟಿಂಗ್ ಇಲ್ಲ.

# Challenges
challenge.named: "{name} ಅವರಿಂದ {opponent} ಅವರಿಗೆ *{game}* ಸವಾಲು!"
challenge.open: "{name} ಅವರಿಂದ ಎಲ್ಲರಿಗೂ *{game}* ಸವಾಲು!"
challenge.invite: "{name} ಅವರಿಂದ *{game}* ಆಟಕ್ಕೆ ಆಹ್ವಾನ."
challenge.invited: "{name} ಅವರಿಂದ ನಿಮಗೆ *{game}* ಸವಾಲು!"
challenge.share: "ನನ್ನ ಜೊತೆ {game} ಆಡಿ!"
challenge.waiting: "*{game}* ಆಡಲು ಎದುರಾಳಿಯನ್ನು ಹುಡುಕುತ್ತಿದ್ದೇನೆ…"
challenge.pool: "ಯಾರಾದರೂ ಇದೇ ಆಟ ಕೇಳಿದಾಗ ಇಲ್ಲಿ ಆರಂಭವಾಗುತ್ತದೆ. ಅವರಿಗೆ ನಿಮ್ಮ ಹೆಸರು ಮತ್ತು ನಡೆಗಳು ಮಾತ್ರ ಕಾಣುತ್ತವೆ."
challenge.nobody-came: "ಸಮಯದೊಳಗೆ ಬೇರೆ ಯಾರೂ {game} ಕೇಳಲಿಲ್ಲ."
challenge.code: "ಇದನ್ನು ಸ್ನೇಹಿತರಿಗೆ ಕಳಿಸಿ. ಅವರು ನನಗೆ ಕಳಿಸಲಿ:"
challenge.link: "ಅಥವಾ ಇದನ್ನು ತೆರೆಯಲಿ: {link}"
challenge.expiry: "ಕೊನೆಯ ಸಮಯ: {time}"
challenge.accepted: "{name} ಅವರ {game} ಸವಾಲನ್ನು {opponent} ಒಪ್ಪಿದರು."
challenge.declined: "{name} ಅವರ {game} ಸವಾಲನ್ನು {opponent} ನಿರಾಕರಿಸಿದರು."
challenge.withdrawn: "{name} ತಮ್ಮ {game} ಸವಾಲನ್ನು ರದ್ದು ಮಾಡಿದರು."
challenge.expired: "{name} ಅವರ {game} ಸವಾಲಿನ ಅವಧಿ ಮುಗಿದಿದೆ."
challenge.aborted: "{name} ಅವರ {game} ಸವಾಲನ್ನು ನಿರ್ವಾಹಕರು ಮುಗಿಸಿದರು."
challenge.aborted-by: "{name} ಅವರ {game} ಸವಾಲನ್ನು ನಿರ್ವಾಹಕ {admin} ಮುಗಿಸಿದರು."
challenge.length: ಪೂರ್ಣ ಆಟಕ್ಕೆ ನೂರಾರು ನಡೆಗಳು ಬೇಕಾಗಬಹುದು. ಎರಡು ಸುತ್ತಿಗೆ ಸುಮಾರು 60.
code.malformed: ಆಹ್ವಾನದ ಕೋಡಿನಲ್ಲಿ 12 ಅಕ್ಷರ ಮತ್ತು ಅಂಕಿಗಳಿರುತ್ತವೆ. ಉದಾಹರಣೆಗೆ `/join 7K2M-Q9XD-41BC`.
code.unknown: ಆ ಕೋಡಿನ ಆಹ್ವಾನ ಇಲ್ಲ. ಪರಿಶೀಲಿಸಿ, ಅಥವಾ ಹೊಸದನ್ನು ಕೇಳಿ.
code.used: ಆ ಕೋಡ್ ಬಳಕೆಯಾಗಿದೆ. ಹೊಸದನ್ನು ಕೇಳಿ.
code.expired: ಆ ಕೋಡಿನ ಅವಧಿ ಮುಗಿದಿದೆ. ಹೊಸದನ್ನು ಕೇಳಿ.
code.cancelled: ಆ ಆಹ್ವಾನ ರದ್ದಾಗಿದೆ. ಹೊಸದನ್ನು ಕೇಳಿ.
code.own: ಅದು ನಿಮ್ಮದೇ ಆಹ್ವಾನ. ನಿಮ್ಮ ಎದುರಾಳಿಗೆ ಕಳಿಸಿ.
code.too-many: ತಪ್ಪು ಕೋಡುಗಳು ಹೆಚ್ಚಾದವು. ಕೆಲವು ನಿಮಿಷ ಬಿಟ್ಟು ಪ್ರಯತ್ನಿಸಿ.

# The board. {name} is a player, {side} a player's colour, and {spot} a pit such as 🔵C
board.round: ಸುತ್ತು {round}
board.round-of: ಸುತ್ತು {round}/{rounds}
board.to-move: "{name} *ಅವರ ಸರದಿ*"
board.thinking: "{name} ಯೋಚಿಸುತ್ತಿದೆ…"
board.undone: ನಿಮ್ಮ ಕೊನೆಯ ನಡೆಯನ್ನು ಹಿಂಪಡೆಯಲಾಗಿದೆ.
board.must-feed: "ಅವರಲ್ಲಿ ಕಾಳಿಲ್ಲ: ಸ್ವಲ್ಪ ಕೊಡಿ."
board.countdown: "⏳ ವಶವಾಗದಿದ್ದರೆ ಉಳಿದ ನಡೆ: {count}"
board.again: "{name} *ಅವರಿಗೆ ಮತ್ತೆ ಸರದಿ*"
board.deadline: "⏱ ಗಡುವು {time}"
board.row: "{name}, {side}. ಕಣಜ: {store}. ಗುಳಿಗಳು: {pits}."
board.earlier: "ಹಿಂದಿನ ಬಿತ್ತನೆಗಳು (ಮರುನೋಟದಲ್ಲಿ): {count}"
board.taken-back: ಈ ಆಟದ ಉಳಿಸಿದ ಪ್ರತಿಗೆ ಮರಳಬೇಕಾಯಿತು. ನಂತರದ ನಡೆಗಳಿದ್ದರೆ ಅವು ಕಳೆದುಹೋಗಿವೆ.
board.clock-waits: "⏱ ಗಡಿಯಾರ ಮುಂದಿನ ನಡೆಗಾಗಿ ಕಾಯುತ್ತದೆ"
board.clock-paused: "⏱ ನಾನು ಚಾಟಿನಲ್ಲಿ ಬರೆಯಲು ಆಗುವವರೆಗೆ ವಿರಾಮ"
board.claimable: "⏱ {time} ಒಳಗೆ ಆಡದಿದ್ದರೆ ಸೋಲಬಹುದು"
board.capped: "ರೇಟಿಂಗ್ ಇಲ್ಲ: ನಿಮ್ಮಿಬ್ಬರ ಇಂದಿನ ಮಿತಿ ಮುಗಿದಿದೆ."
board.unsearched: "ಇದು ನಿಮ್ಮ ರೇಟಿಂಗ್ ಆಟದಂತಿದೆ, ಹಾಗಾಗಿ ಕಂಪ್ಯೂಟರ್ ಯೋಚಿಸದೆ ಆಡಿತು."
board.private: "{name} ಮತ್ತು {opponent} ಖಾಸಗಿಯಾಗಿ {game} ಮುಂದುವರಿಸುತ್ತಾರೆ. ಫಲಿತಾಂಶ ಇಲ್ಲಿ ಬರುತ್ತದೆ."
board.thread: "{name} – {opponent} · {game}"
mark.chosen: ಆರಿಸಿದ್ದು
mark.taken: ಗೆದ್ದದ್ದು
mark.closed: ಮುಚ್ಚಿದ್ದು
mark.burnt: "ಮುಚ್ಚಿದೆ (ಸುಟ್ಟದ್ದು)"
mark.tuzdik: ಸ್ವಂತ ಗುಳಿ (ತುಜ್ದಿಕ್)
result.game.won: "🏆 {name} *ಗೆದ್ದರು*, {score}"
result.game.level: "🤝 *ಡ್ರಾ*, {score}"
result.round.won: "*ಸುತ್ತು {round}*: {name} ಗೆಲುವು, {score}"
result.round.level: "*ಸುತ್ತು {round} ಸಮ*, {score}"
result.none: "*ಫಲಿತಾಂಶವಿಲ್ಲ*, {score}"
note.relay.aliguli: "💡 ಕೈ ಖಾಲಿಯಾದರೆ ಮುಂದಿನ ಗುಳಿಯನ್ನು ಎತ್ತಿ ಬಿತ್ತಿ; ಅದು ಖಾಲಿ ಇದ್ದರೆ ನಿಲ್ಲಿ."
note.relay.avalanche: "💡 ಕೊನೆಯ ಕಾಳು ತುಂಬಿದ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಅದನ್ನು ಎತ್ತಿ ಮುಂದೆ ಬಿತ್ತಿ."
note.take.aliguli: "💡 ಖಾಲಿ ಗುಳಿ ಬಳಿ ನಿಂತರೆ ಮುಂದಿನ ಮತ್ತು ಎದುರಿನ ಗುಳಿಗಳು ನಿಮ್ಮವು."
note.take.kalah: "💡 ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಎದುರಿನ ಗುಳಿ ವಶ."
note.take.oware: "💡 ಕೊನೆಯ ಕಾಳಿನಿಂದ ಎದುರು ಸಾಲಿನಲ್ಲಿ ಎರಡು ಅಥವಾ ಮೂರು ಆದರೆ ವಶ."
note.take.toguz: "💡 ಎದುರು ಗುಳಿ ಸಮವಾದರೆ ವಶ."
note.take.pallanguzhi: "💡 ಖಾಲಿ ಗುಳಿ ಬಳಿ ನಿಂತರೆ ಅದರ ಮುಂದಿನ ಗುಳಿ ನಿಮ್ಮದು."
note.store: "💡 ಕೊನೆಯ ಕಾಳು ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ ಇನ್ನೊಂದು ನಡೆ."
note.second-sowing: "💡 ವಶದ ನಂತರ ಇನ್ನೊಂದು ನಡೆ."
note.tuzdik: "💡 ಬಾವುಟದ ಗುಳಿಯ ಕಾಳು ಒಡೆಯರಿಗೆ."
note.grand-slam: "💡 ಎದುರಿನ ಇಡೀ ಸಾಲನ್ನು ಗೆಲ್ಲುವ ನಡೆಗೆ ಏನೂ ಸಿಗದು."
note.refilled: "💡 ಕಣಜಗಳಿಂದ ಗುಳಿಗಳನ್ನು ಮತ್ತೆ ತುಂಬಲಾಗಿದೆ."
note.pasu: "💡 *ಕರು*: ನಾಲ್ಕು (ಒಪ್ಪಿದ್ದರೆ ಆರು) ಕಾಳಾದ ಗುಳಿ ಆಗಲೇ ಕಣಜಕ್ಕೆ."
story.reaped: "{pit}, ವಶ *{count}*"
story.captured: "{pit}, ವಶ *{count}*"
story.stored: "{pit}, ಕಣಜಕ್ಕೆ {count}"
story.gained: "{pit}, ಒಟ್ಟು *+{count}*"
story.tuzdik: "{pit}, *{other} ಗುಳಿ ಸ್ವಂತ*"
story.grand-slam: "{pit}, ಇಡೀ ಸಾಲು ವಶವಾಗದು"
story.passed: "{name}: ಕಾಳಿಲ್ಲ, ಸರದಿ ತಪ್ಪಿತು"
story.forced:
  one: "ನಂತರ {count} ಅನಿವಾರ್ಯ ನಡೆ"
  other: "ನಂತರ {count} ಅನಿವಾರ್ಯ ನಡೆಗಳು"
story.sowings:
  one: "{count} ಬಿತ್ತನೆ"
  other: "{count} ಬಿತ್ತನೆಗಳು"
story.sown: "{pit} ಬಿತ್ತನೆ"
story.pasu: "ಕರು {gains}"
colour.South: ಕಿತ್ತಳೆ
colour.North: ನೀಲಿ
move.sown:
  one: "{pit} ಗುಳಿಯಿಂದ {count} ಕಾಳಿನ ಬಿತ್ತನೆ."
  other: "{pit} ಗುಳಿಯಿಂದ {count} ಕಾಳುಗಳ ಬಿತ್ತನೆ."
move.relayed:
  one: "{pit} ಗುಳಿಯಿಂದ {count} ಹಿಡಿಯ ಬಿತ್ತನೆ."
  other: "{pit} ಗುಳಿಯಿಂದ {count} ಹಿಡಿಗಳ ಬಿತ್ತನೆ."
move.ended: "{spot} ಗುಳಿಯಲ್ಲಿ ಮುಗಿಯಿತು."
move.ended-empty: ಖಾಲಿ {spot} ಗುಳಿಯಲ್ಲಿ ಮುಗಿಯಿತು.
move.stored: ಕಣಜದಲ್ಲಿ ಮುಗಿಯಿತು.
move.captured: "{spot} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು, {pits} ಇಂದ *{count} ಕಾಳು ವಶ*."
move.captured-alone: "ಖಾಲಿ {spot} ಗುಳಿಯಲ್ಲಿ ಮುಗಿಯಿತು. ಎದುರು ಏನೂ ಇಲ್ಲ, ಆ ಒಂದು ಕಾಳು ಮಾತ್ರ *ವಶ*."
move.reaped: ಖಾಲಿ {spot} ಬಳಿ ನಿಂತು, {pits} ಇಂದ *{count} ಕಾಳು ವಶ*.
move.barren: ಖಾಲಿ {spot} ಬಳಿ ನಿಂತಿತು; ಆಚೆ ವಶಕ್ಕೆ ಏನೂ ಇಲ್ಲ.
move.grand-slam: ಎದುರಿನ ಸಾಲಿನ ಎಲ್ಲ ಕಾಳೂ ಹೋಗುತ್ತಿತ್ತು, ಆದ್ದರಿಂದ ಏನೂ ಸಿಗದು (ಗ್ರ್ಯಾಂಡ್ ಸ್ಲ್ಯಾಮ್).
move.tuzdik: "{spot} ಈಗ *ತುಜ್ದಿಕ್*: ಅದರ {count} ಕಾಳೂ ಮುಂದೆ ಅಲ್ಲಿ ಬೀಳುವ ಎಲ್ಲವೂ ವಶ."
move.banked:
  one: "{count} ಕಾಳು ಕಣಜ ಸೇರಿತು."
  other: "{count} ಕಾಳುಗಳು ಕಣಜ ಸೇರಿದವು."
move.pasu: "ತುಂಬಿ ಗೆದ್ದ ಗುಳಿಗಳು (*ಕರು*): {gains}."
move.tuzdik-paid:
  one: "ತುಜ್ದಿಕ್ ಮೂಲಕ {side} ಕಣಜಕ್ಕೆ {count} ಕಾಳು."
  other: "ತುಜ್ದಿಕ್ ಮೂಲಕ {side} ಕಣಜಕ್ಕೆ {count} ಕಾಳುಗಳು."
move.again: ಮತ್ತೆ ಬಿತ್ತಿ.
move.passed: "{side} ಬಳಿ ಕಾಳಿಲ್ಲ; ಸರದಿ ತಪ್ಪಿತು."
ending.cleared: ಮಣೆ ಖಾಲಿಯಾಯಿತು.
ending.stalled: "{limit} ನಡೆಗಳಲ್ಲಿ ಯಾರಿಗೂ ಕಾಳು ಸಿಗಲಿಲ್ಲ."
ending.empty-row: ಒಂದು ಸಾಲು ಖಾಲಿ.
ending.unfed: ಖಾಲಿ ಸಾಲಿಗೆ ಕಾಳು ತಲುಪದು.
ending.outright: ಅರ್ಧಕ್ಕಿಂತ ಹೆಚ್ಚು ಕಾಳುಗಳು.
ending.repeated: ಅದೇ ಸ್ಥಿತಿ ಮತ್ತೆ ಬಂತು.
ending.overlong: "ಆ ಬಿತ್ತನೆ ನಿಲ್ಲಲೇ ಇಲ್ಲ."
ending.swept: "{side} +{count}."
ending.rest: "{side} ಸಾಲು ಖಾಲಿ; ಉಳಿದ {count} ಅವರಿಗೆ."
round.closing: "🌿 {name}: {pits} ತುಂಬಲು ಕಾಳಿಲ್ಲ"
round.burning: "🔥 {name}: {pits} ಮುಚ್ಚಿದವು (ಸುಟ್ಟವು)"
offer.playing: "{name} ಡ್ರಾ ಕೇಳುತ್ತಿದ್ದಾರೆ."
offer.paused: "{name} “ಇಲ್ಲಿಗೆ ಸಾಕು” ಎಂದರು. ನೀವು?"
resign.ask: "{name}, ನಿಜವಾಗಿಯೂ ಸೋಲೊಪ್ಪುತ್ತೀರಾ?"
resign.card: ಈ ಆಟದಲ್ಲಿ ನಿಜವಾಗಿಯೂ ಸೋಲೊಪ್ಪುತ್ತೀರಾ?
outcome.resigned: "{name} ಸೋಲೊಪ್ಪಿದರು."
outcome.stopped: ಒಪ್ಪಿಗೆಯಿಂದ ಆಟ ನಿಂತಿತು.
outcome.timed-out: "{name} ಅವರ ಸಮಯ ಮುಗಿಯಿತು."
outcome.unstarted: ಇಬ್ಬರೂ ಆಡುವ ಮೊದಲೇ ರದ್ದು.
outcome.shelved: ಯಾರೂ ಆಡದ ಕಾರಣ ಎತ್ತಿಡಲಾಗಿದೆ.
outcome.aborted: ನಿರ್ವಾಹಕರು ಈ ಆಟವನ್ನು ಮುಗಿಸಿದರು.
outcome.aborted-by: "ನಿರ್ವಾಹಕ {name} ಈ ಆಟವನ್ನು ಮುಗಿಸಿದರು."
outcome.cannot-fill: "{name}: ಮುಂದುವರಿಯಲು ಕಾಳು ಸಾಲದು."
outcome.ratings: "ರೇಟಿಂಗ್: {changes}"
outcome.new-best: "⭐ {game}: ನಿಮ್ಮ ಅತ್ಯುತ್ತಮ ಗೆಲುವು!"
outcome.agreed: ಒಪ್ಪಿಗೆಯಿಂದ.
outcome.no-show: "{name} ಬರಲಿಲ್ಲ. ರೇಟಿಂಗ್ ಇಲ್ಲ."
alarm.nudge: "{name}, {opponent} ಎದುರಿನ {game} ಆಟದಲ್ಲಿ ನಿಮ್ಮ ಸರದಿ."
alarm.warning: "⏱ {name}, {opponent} ಎದುರಿನ {game} ಆಟದಲ್ಲಿ ನಿಮ್ಮ ನಡೆಗೆ ಉಳಿದಿರುವುದು {time}; ತಪ್ಪಿದರೆ ಸೋಲು."
alarm.unstarted: "⏱ {name}, {opponent} ಎದುರಿನ {game} ಆಟದಲ್ಲಿ ನಿಮ್ಮ ನಡೆಗೆ ಉಳಿದಿರುವುದು {time}; ತಪ್ಪಿದರೆ ಆಟ ರದ್ದು."
alarm.claimable: "⏱ {name}, {game} ಆಟದಲ್ಲಿ ನಿಮ್ಮ ನಡೆಗೆ ಉಳಿದಿರುವುದು {time}. ಆಮೇಲೆ {opponent} ಗೆಲುವು ಪಡೆಯಬಹುದು."
done.move: "{pit} ಆಡಿದಿರಿ."
done.draw-offered: ನಿಮ್ಮ ಡ್ರಾ ಕೋರಿಕೆ ಮಣೆಯ ಮೇಲಿದೆ.
done.drawn: ಆಟ ಡ್ರಾ ಆಯಿತು.
done.resigned: ನೀವು ಸೋಲೊಪ್ಪಿದಿರಿ.
done.staying: ಆಟ ಮುಂದುವರಿಯುತ್ತದೆ.

# Lists of games
games.title: "*ನಿಮ್ಮ ಆಟಗಳು*"
games.none: ನಿಮ್ಮ ಯಾವ ಆಟವೂ ನಡೆಯುತ್ತಿಲ್ಲ.
games.tap: ಮಣೆಯನ್ನು ಕೆಳಗೆ ತರಲು ಅದರ ಸಂಖ್ಯೆ ಒತ್ತಿ.
games.hidden: "ಬೇರೆ ಚಾಟ್‌ಗಳಲ್ಲಿ: {count}"
games.elsewhere: "ಬೇರೆ ಚಾಟಿನಲ್ಲಿ"
games.nearby: "ಇಲ್ಲಿನ ಬೇರೆ ಚಾನೆಲ್ ಅಥವಾ ವಿಷಯದಲ್ಲಿ"
games.direct: "ನಮ್ಮ ಖಾಸಗಿ ಚಾಟಿನಲ್ಲಿ"
games.which: ಯಾವ ಆಟ? ಅದರ ಸಂಖ್ಯೆ ಒತ್ತಿ, ಅಥವಾ ಅದರ ಮಣೆಗೆ ಉತ್ತರಿಸಿ.
games.more: "…ಮತ್ತು ಇನ್ನೂ {count}."
games.here: "*ಇಲ್ಲಿನ ಆಟಗಳು.* ನೋಡಲು ಸಂಖ್ಯೆ ಒತ್ತಿ."
state.challenged: ಇನ್ನೂ ಒಪ್ಪಿಲ್ಲ
state.playing: ನಡೆಯುತ್ತಿದೆ
state.paused: ಸುತ್ತುಗಳ ನಡುವೆ
state.ended: ಫಲಿತಾಂಶವಿಲ್ಲ
state.your-turn: "*ನಿಮ್ಮ ಸರದಿ*"
state.their-turn: ಅವರ ಸರದಿ
state.won: ಗೆಲುವು
state.lost: ಸೋಲು
state.drawn: ಡ್ರಾ
stats.title: "*ಸಾಧನೆ:* {name}"
stats.none: ಇನ್ನೂ ಯಾವ ಆಟವೂ ಮುಗಿದಿಲ್ಲ.
stats.rating: ರೇಟಿಂಗ್ {rating}
stats.people: ಜನರ ಜೊತೆ {record}
stats.cpu: "{name} {record}"
stats.beaten: "ಗೆದ್ದ ಮಟ್ಟ {level}"
stats.key: "ಸಂಖ್ಯೆಗಳ ಕ್ರಮ: ಗೆಲುವು-ಡ್ರಾ-ಸೋಲು."
stats.recent: "*ಇತ್ತೀಚಿನ ಆಟಗಳು*"
stats.assisted: "ಸಹಾಯದಿಂದ ಅಥವಾ ಅರ್ಧಕ್ಕೆ {record}"
stats.versus: "ಅವರ ವಿರುದ್ಧ ನೀವು: {record}"
stats.titles: "🏆 ಗೆದ್ದ ಪಂದ್ಯಾವಳಿಗಳು: {titles}"
top.title: "*ಅಗ್ರಪಟ್ಟಿ: {game}*"
top.none: ಇಲ್ಲಿ ಈ ಆಟದ ಯಾವ ರೇಟಿಂಗ್ ಪಂದ್ಯವೂ ಇನ್ನೂ ಮುಗಿದಿಲ್ಲ.
top.provisional: "? ಎಂದರೆ ತಾತ್ಕಾಲಿಕ ರೇಟಿಂಗ್: ಇತ್ತೀಚಿನ ಆಟಗಳು ಕಡಿಮೆ."
top.record: "ಗೆಲುವು {won}, ಸೋಲು {lost}"
tournament.list: "*ಇಲ್ಲಿನ ಪಂದ್ಯಾವಳಿಗಳು.* ಕಾರ್ಡ್ ತರಲು ಸಂಖ್ಯೆ ಒತ್ತಿ."
tournament.phase.sign-up: "*ನೋಂದಣಿ ತೆರೆದಿದೆ.* ಆಟಗಾರರು: {count}"
tournament.phase.running: "*ಹಂತ {stage}/{stages}*"
tournament.phase.finished: "*ಅಂತಿಮ ಪಟ್ಟಿ*"
tournament.phase.cancelled: "*ರದ್ದಾಗಿದೆ*"
tournament.games: "ಪ್ರತಿ ಜೋಡಿಗೆ ಆಟಗಳು: {count}."
tournament.starts: "ಆರಂಭ: {time}"
tournament.every: "ಪುನರಾವರ್ತನೆ: {time}."
tournament.pace: "ಹಂತಗಳ ನಡುವೆ: {time}."
tournament.next-stage: "ಮುಂದಿನ ಹಂತ: {time}"
tournament.reminder: "⏰ {name} ಶೀಘ್ರದಲ್ಲೇ ಆರಂಭ: {time}"
tournament.bye: "{name} ಅವರಿಗೆ ಬೈ"
tournament.withdrawn: ಹೊರಗೆ
tournament.removed: "ತೆಗೆಯಲಾಗಿದೆ"
tournament.removed-by: "{name} ತೆಗೆದರು"
tournament.cancelled-by: "{name} *ರದ್ದು ಮಾಡಿದರು*"
tournament.reason.forfeit: "ಗೈರಿನಿಂದ"
tournament.reason.ruled: "ತೀರ್ಪಿನಿಂದ"
tournament.reason.ruled-by: "{name} ಅವರ ತೀರ್ಪು"
tournament.reason.higher-seeded: "ಸಮ, ಮೇಲಿನ ಶ್ರೇಯಾಂಕಕ್ಕೆ ಗೆಲುವು"
tournament.stages: "ಹಂತಗಳು: {count}."
tournament.stages-so-far: "ಹಂತಗಳು: {count}, ಜನ ಹೆಚ್ಚಿದರೆ ಹೆಚ್ಚು."
tournament.fewer-stages: "ಎದುರಾಳಿ ಮರುಕಳಿಸದೆ {stages} ರಲ್ಲಿ {stage} ಹಂತ ಮಾತ್ರ ಸಾಧ್ಯ."
tournament.more: "…ಇನ್ನೂ {count}"
tournament.tie-break.swiss: "ಸಮವಾದರೆ, ಆವರಣದಲ್ಲಿ: ಎದುರಾಳಿಗಳ ಅಂಕ."
tournament.tie-break.league: "ಸಮವಾದರೆ, ಆವರಣದಲ್ಲಿ: ಪರಸ್ಪರ ಆಟದ ಅಂಕ."
tournament.seed-share: "ನಂತರ ಕಾಳುಗಳ ಪಾಲು."
tournament.crosstable: "+2: ಸಂಖ್ಯೆ 2 ರ ಮೇಲೆ ಗೆಲುವು, −2 ಸೋಲು, =2 ಡ್ರಾ. ° ಆಡದೆ."
tournament.told.bye: "{name}: ಹಂತ {stage} ರಲ್ಲಿ ನಿಮಗೆ ಎದುರಾಳಿ ಇಲ್ಲ, ಹಾಗಾಗಿ ಅದು ಗೆಲುವು."
tournament.told.title: "🏆 {name}: {tournament} *ಪ್ರಶಸ್ತಿ ನಿಮ್ಮದು*!"
tournament.no-title: "ಆಡಿ ಒಂದು ಆಟ ಗೆದ್ದರೆ ಮಾತ್ರ ಮೊದಲ ಸ್ಥಾನಕ್ಕೆ ಪ್ರಶಸ್ತಿ."
tournament.board: "ಪಂದ್ಯಾವಳಿ, ಹಂತ {stage}"
tournament.board-named: "{name}, ಹಂತ {stage}"
tournament.joined: "ನೀವು {name} ಸೇರಿದ್ದೀರಿ. ನಿಮ್ಮ ಮಣೆಗಳು ಇಲ್ಲಿಗೆ ಬರುತ್ತವೆ."
tournament.joined-late: "ನೀವು ಸೇರಿದ್ದೀರಿ. ಮುಂದಿನ ಹಂತದಿಂದ ಆಡುತ್ತೀರಿ."
tournament.open-chat: "ಮಣೆಗಳು ನಮ್ಮ ಖಾಸಗಿ ಚಾಟಿಗೆ ಬರುತ್ತವೆ. ತೆರೆದು Start ಒತ್ತಿ: {link}"
tournament.leave: ಉಳಿದ ಆಟಗಳನ್ನು ಸೋತು ಹೊರಡುತ್ತೀರಾ?
tournament.left: ನೀವು ಪಂದ್ಯಾವಳಿಯಿಂದ ಹೊರಬಂದಿರಿ.
tournament.cancel: ರದ್ದು ಮಾಡಿ, ಆಟಗಳನ್ನು ಫಲಿತಾಂಶವಿಲ್ಲದೆ ಮುಗಿಸಬೇಕೇ?
tournament.cancel-own: ನೀವು ಆಡುತ್ತಿರುವುದರಿಂದ ಮೊದಲು ನಿಮ್ಮ ಆಟಗಳನ್ನು ಸೋಲುತ್ತೀರಿ. ರದ್ದು ಮಾಡಿ, ಉಳಿದವನ್ನು ಫಲಿತಾಂಶವಿಲ್ಲದೆ ಮುಗಿಸಬೇಕೇ?
tournament.remove-ask: "{name} ಅವರನ್ನು ತೆಗೆದುಹಾಕಬೇಕೇ? ಇದನ್ನು ನೀವು ಮಾಡಿದ್ದು ಎಲ್ಲರಿಗೂ ಕಾಣುತ್ತದೆ."
tournament.settle-ask: "{pairing} ಅನ್ನು “{verdict}” ಎಂದು ಬದಲಿಸಬೇಕೇ? ಇದನ್ನು ನೀವು ಮಾಡಿದ್ದು ಎಲ್ಲರಿಗೂ ಕಾಣುತ್ತದೆ."
tournament.concede: ಈ ಜೋಡಿಯಲ್ಲಿ ನೀವೇ ಆಡುತ್ತಿರುವುದರಿಂದ ಬಿಟ್ಟುಕೊಡಲು ಮಾತ್ರ ಸಾಧ್ಯ.
tournament.remove: ತೆಗೆದುಹಾಕಲು ಆಟಗಾರರ ಸಂಖ್ಯೆ ಒತ್ತಿ.
tournament.settle: ತೀರ್ಮಾನಿಸಲು ಅಥವಾ ತಿದ್ದಲು ಜೋಡಿಯ ಸಂಖ್ಯೆ ಒತ್ತಿ.
tournament.verdict: ಫಲಿತಾಂಶ ಏನು?
tournament.verdict.wins: "{name} ಗೆಲುವು"
tournament.verdict.drawn: ಡ್ರಾ
tournament.verdict.both-lose: ಇಬ್ಬರಿಗೂ ಸೋಲು
tournament.export.results: ಫಲಿತಾಂಶಗಳು
tournament.export.games: ಆಟಗಳು
series.terms: "{games} ಆಟಗಳ ಸರಣಿ, ಸರದಿಯಂತೆ ಆರಂಭ."
series.game-of: "ಆಟ {game}/{games}"
series.game: "ಆಟ {game}"
series.score: "ಆಟಗಳು: {score}"
series.won: "{name} *ಸರಣಿ ಗೆದ್ದರು*, {score}"
series.awarded: "{name} *ಸರಣಿ ಗೆದ್ದರು*"
series.won-on-seeds: "{name} ಕಾಳುಗಳಿಂದ *ಸರಣಿ ಗೆದ್ದರು*, {score}"
series.level: "*ಸರಣಿ ಸಮ*"

# Refusals: at most 200 characters, as they may be shown in a toast
refusal.not-seated: ನೀವು ಈ ಆಟದ ಪ್ರೇಕ್ಷಕರು. ನಿಮ್ಮದೇ ಆಟಕ್ಕೆ `/play` ಬಳಸಿ.
refusal.not-your-turn: ಇನ್ನೂ ನಿಮ್ಮ ಸರದಿ ಬಂದಿಲ್ಲ.
refusal.your-turn: "ಈಗ ನಿಮ್ಮ ಸರದಿ. ಕಾಯುತ್ತಿರುವವರು ಮಾತ್ರ ಗೆಲುವು ಪಡೆಯಬಹುದು."
refusal.too-soon: "ಎದುರಾಳಿಗೆ ಇನ್ನೂ ಸಮಯವಿದೆ. ಗಡುವು ಮಣೆಯಲ್ಲಿದೆ."
refusal.not-started: ಆ ಸವಾಲನ್ನು ಇನ್ನೂ ಯಾರೂ ಒಪ್ಪಿಲ್ಲ. ಒಪ್ಪಲು, ನಿರಾಕರಿಸಲು ಅಥವಾ ರದ್ದು ಮಾಡಲು ಅದರ ಬಟನ್ ಬಳಸಿ.
refusal.between-rounds: ಸುತ್ತು ಮುಗಿದಿದೆ. “ಮುಂದಿನ ಸುತ್ತು” ಅಥವಾ “ಇಲ್ಲಿಗೆ ಸಾಕು” ಒತ್ತಿ.
refusal.round-under-way: ಸುತ್ತು ಈಗಾಗಲೇ ನಡೆಯುತ್ತಿದೆ.
refusal.already-over: ಆ ಆಟ ಮುಗಿದಿದೆ. “ಮರುಪಂದ್ಯ” ಒತ್ತಿ, ಅಥವಾ ಹೊಸ ಆಟಕ್ಕೆ `/play` ಬಳಸಿ.
refusal.not-open: ಆ ಸವಾಲು ಈಗ ತೆರೆದಿಲ್ಲ.
refusal.expired: ಆ ಸವಾಲಿನ ಅವಧಿ ಮುಗಿದಿದೆ. ಹೊಸ ಸವಾಲು ಹಾಕಿ.
refusal.own-challenge: ಇದು ನಿಮ್ಮದೇ ಸವಾಲು. ಬೇರೆಯವರು ಉತ್ತರಿಸಬೇಕು, ಅಥವಾ ನೀವು ರದ್ದು ಮಾಡಬಹುದು.
refusal.not-invited: ಈ ಸವಾಲು ನಿಮಗಲ್ಲ. ನಿಮ್ಮದೇ ಸವಾಲಿಗೆ `/play` ಬಳಸಿ.
refusal.not-challenger: ಸವಾಲು ಹಾಕಿದವರು ಮಾತ್ರ ಇದನ್ನು ರದ್ದು ಮಾಡಬಹುದು.
refusal.offered: ನೀವು ಅದನ್ನು ಈಗಾಗಲೇ ಕೇಳಿದ್ದೀರಿ. ಈಗ ನಿರ್ಧಾರ ಎದುರಾಳಿಯದು.
refusal.no-offer: ಆ ಕೋರಿಕೆ ಈಗ ಇಲ್ಲ.
refusal.cpu-plays-on: ಕಂಪ್ಯೂಟರ್ ಮುಂದಿದೆ, ಆಟ ಮುಂದುವರಿಸುತ್ತದೆ.
refusal.cpu-only: ಅದು ಕಂಪ್ಯೂಟರ್ ಎದುರಿನ ಆಟಗಳಿಗೆ ಮಾತ್ರ. ಈ ಆಟ ಮುಗಿದ ಮೇಲೆ ವಿಮರ್ಶೆ ನೋಡಬಹುದು.
refusal.nothing-to-undo: ಹಿಂಪಡೆಯಲು ನಿಮ್ಮ ಯಾವ ನಡೆಯೂ ಇನ್ನೂ ಇಲ್ಲ.
refusal.not-resigning: ಸೋಲೊಪ್ಪಬೇಕಿದ್ದರೆ ಮೊದಲು “ಸೋಲೊಪ್ಪಿ” ಒತ್ತಿ.
refusal.old-board: "ಅದು ಹಳೆಯ ಮಣೆ; ಏನೂ ಬದಲಾಗಿಲ್ಲ."
refusal.not-now: ಆ ಬಟನ್ ಅನ್ನು ಈಗ ಬಳಸಲು ಆಗದು.
refusal.bad-button: "ಆ ಬಟನ್ ಇಲ್ಲಿ ಕೆಲಸ ಮಾಡದು. `/play` ನಿಂದ ಹೊಸದಾಗಿ ಆರಂಭಿಸಿ."
refusal.not-your-card: ಈ ಬಟನ್ನುಗಳು ಬೇರೆಯವರವು. ನಿಮ್ಮವನ್ನು ಪಡೆಯಲು `/play` ಅಥವಾ `/help` ಬಳಸಿ.
refusal.other-chat: ಆ ಆಟ ಬೇರೆ ಚಾಟಿನಲ್ಲಿ ನಡೆಯುತ್ತಿದೆ.
refusal.own-game: "ನೀವೇ ಆಡುತ್ತಿರುವ ಆಟವನ್ನು ಇಲ್ಲಿ ಮುಗಿಸಲಾಗದು. ಸೋಲೊಪ್ಪಿ, ಅಥವಾ ಬೇರೆ ನಿರ್ವಾಹಕರನ್ನು ಕೇಳಿ."
refusal.two-chats: "ಆ ಆಟ ಇನ್ನೊಂದು ಚಾಟಿನಲ್ಲೂ ನಡೆಯುತ್ತಿದೆ; ಆಟಗಾರರು ಮಾತ್ರ ಅದನ್ನು ಮುಗಿಸಬಹುದು."
refusal.gone: ಆ ಆಟ ಈಗ ಉಳಿದಿಲ್ಲ. ಹೊಸ ಆಟಕ್ಕೆ `/play` ಬಳಸಿ.
refusal.no-game: "ಇಲ್ಲಿ ನಿಮ್ಮ ಯಾವ ಆಟವೂ ನಡೆಯುತ್ತಿಲ್ಲ. ಆರಂಭಿಸಲು `/play`, ನಿಮ್ಮ ಆಟಗಳನ್ನು ಹುಡುಕಲು `/games`."
refusal.practising: "ಇಲ್ಲಿ ಈಗ ಆಡಲು ನಡೆ ಇಲ್ಲ. ಮಣೆಯ ಕೆಳಗಿನ ಬಟನ್ ಒತ್ತಿ."
refusal.no-moves: ಇನ್ನೂ ಯಾವ ನಡೆಯೂ ಆಗಿಲ್ಲ.
refusal.old-puzzle: ಈಗ ಹೊಸ ಒಗಟು ಇದೆ. `/puzzle` ಮೂಲಕ ಬಿಡಿಸಿ ಹಂಚಿಕೊಳ್ಳಿ.
refusal.shared: ಇದನ್ನು ಈಗಾಗಲೇ ಹಂಚಿಕೊಂಡಿದ್ದೀರಿ.
refusal.nothing-to-review: ವಿಮರ್ಶೆಗೆ ಮುಗಿದ ಸುತ್ತು ಅಥವಾ ಆಟ ಬೇಕು.
refusal.started: "ಅದು ಈಗಾಗಲೇ ಆರಂಭವಾಗಿದೆ."
refusal.rematched: "ಮುಂದಿನ ಆಟ ಈಗಾಗಲೇ ಕೆಳಗೆ ಸಿದ್ಧವಾಗಿದೆ."
refusal.erased: ಆಗ ನಿಮ್ಮ ಮಾಹಿತಿ ಅಳಿಸುತ್ತಿದ್ದೆ, ಹಾಗಾಗಿ ಅದು ಉಳಿಯಲಿಲ್ಲ. ಸ್ವಲ್ಪ ಹೊತ್ತಿನಲ್ಲಿ ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.
refusal.opponent-gone: ನಿಮ್ಮ ಎದುರಾಳಿ ಹೊರಟುಹೋಗಿದ್ದಾರೆ. ಹೊಸ ಆಟಕ್ಕೆ `/play` ಬಳಸಿ.
refusal.masked: ಗುಂಪಿನ ಅಥವಾ ಚಾನೆಲ್ ಹೆಸರಿನಲ್ಲಿ ಬರೆದರೆ ನೀವು ಯಾರೆಂದು ತಿಳಿಯದು. `/play` ಇಂದ ಆರಂಭಿಸಿ, ಬಟನ್ ಬಳಸಿ.
refusal.not-a-person: "ಆ ಖಾತೆ ಆಡಲಾರದು. ಒಬ್ಬ ವ್ಯಕ್ತಿಯನ್ನು ಹೆಸರಿಸಿ, ಅಥವಾ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ: `/play cpu=1`."
refusal.yourself: "ನಿಮಗೆ ನೀವೇ ಸವಾಲು ಹಾಕಲಾಗದು. ಬೇರೆಯವರನ್ನು ಹೆಸರಿಸಿ, ಅಥವಾ ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ: `/play cpu=1`."
refusal.nobody-here: "ಅವರಿಗೆ ಈ ಚಾಟ್ ಕಾಣುವುದಿಲ್ಲ. ಅವರಿಗೆ ಆಹ್ವಾನ ಕಳಿಸಿ."
refusal.pool-terms: "ಅಪರಿಚಿತರ ಜೊತೆ ಆಟ ಎಂದಿನ ಮಣೆಯಿಂದ ಆರಂಭ; ಮೊದಲ ನಡೆ ಟಾಸ್ ಮೂಲಕ. ಇವನ್ನು ಆರಿಸಲು ಸ್ನೇಹಿತರನ್ನು ಕರೆಯಿರಿ."
refusal.waiting: "ನೀವು ಈಗಾಗಲೇ ಆ ಆಟಕ್ಕಾಗಿ ಕಾಯುತ್ತಿದ್ದೀರಿ. `/games` ನೋಡಿ."
refusal.invite-opponent: ಆಹ್ವಾನವು ಕೋಡ್ ಇರುವ ಯಾರಿಗಾದರೂ; ಅದಕ್ಕೆ ಎದುರಾಳಿಯ ಹೆಸರು ಬೇಡ. ಹೆಸರಿಸಲು `/play` ಬಳಸಿ.
refusal.cannot-follow: ಇಲ್ಲಿ ನಾನಾಗಿಯೇ ಮಣೆಯನ್ನು ನವೀಕರಿಸಲಾರೆ. ನನ್ನ ಜೊತೆಯ ನೇರ ಚಾಟಿನಲ್ಲಿ, ಅಥವಾ ನಾನು ಬರೆಯಬಹುದಾದ ಚಾನೆಲಿನಲ್ಲಿ ಇದನ್ನು ಬಳಸಿ.
refusal.wrong-channel: ನಿರ್ವಾಹಕರು ಕೆಲವು ಚಾನೆಲ್ ಅಥವಾ ವಿಷಯಗಳಲ್ಲಿ ಮಾತ್ರ ಹೊಸ ಆಟ ಅನುಮತಿಸಿದ್ದಾರೆ. ಅಲ್ಲಿ, ಅಥವಾ ನನ್ನ ಜೊತೆಯ ನೇರ ಚಾಟಿನಲ್ಲಿ ಪ್ರಯತ್ನಿಸಿ.
refusal.too-many-games:
  one: "ಒಮ್ಮೆಗೆ {count} ಆಟ ಮಾತ್ರ ಸಾಧ್ಯ. ಮೊದಲು ಅದನ್ನು ಮುಗಿಸಿ, ಸೋಲೊಪ್ಪಿ ಅಥವಾ ರದ್ದು ಮಾಡಿ; ಪಟ್ಟಿಗೆ `/games`."
  other: "ಒಮ್ಮೆಗೆ {count} ಆಟಗಳು ಮಾತ್ರ ಸಾಧ್ಯ. ಮೊದಲು ಒಂದನ್ನು ಮುಗಿಸಿ, ಸೋಲೊಪ್ಪಿ ಅಥವಾ ರದ್ದು ಮಾಡಿ; ಪಟ್ಟಿಗೆ `/games`."
refusal.challenger-full: ಎದುರಾಳಿಯ ಆಟಗಳು ಈಗಾಗಲೇ ಹೆಚ್ಚಿವೆ; ಇದನ್ನು ಆರಂಭಿಸಲಾಗದು.
refusal.slow-down: ವಿನಂತಿಗಳು ಹೆಚ್ಚಾದವು. ಕೆಲವು ಸೆಕೆಂಡು ಕಾಯಿರಿ.
refusal.too-long:
  one: "ಆ ಆದೇಶ ತುಂಬಾ ಉದ್ದ. {count} ಬೈಟಿಗಿಂತ ಕಡಿಮೆ ಇರಲಿ."
  other: "ಆ ಆದೇಶ ತುಂಬಾ ಉದ್ದ. {count} ಬೈಟುಗಳಿಗಿಂತ ಕಡಿಮೆ ಇರಲಿ."
refusal.busy: ಕಂಪ್ಯೂಟರಿಗೆ ಈಗ ತುಂಬಾ ಕೆಲಸವಿದೆ. ಸ್ವಲ್ಪ ಬಿಟ್ಟು ಪ್ರಯತ್ನಿಸಿ.
refusal.still-working: ನಿಮ್ಮ ಹಿಂದಿನ ವಿನಂತಿಯ ಕೆಲಸ ಇನ್ನೂ ನಡೆಯುತ್ತಿದೆ.
refusal.unknown-player: ಅವರ ಸಾಧನೆ ನೋಡಲು ಅವರ ಒಂದು ಸಂದೇಶಕ್ಕೆ ಉತ್ತರಿಸಿ.
refusal.no-leaderboard: ಅಗ್ರಪಟ್ಟಿ ಸರ್ವರ್ ಮತ್ತು ಗುಂಪುಗಳಿಗೆ ಮಾತ್ರ. ನಿಮ್ಮ ರೇಟಿಂಗ್ ನೋಡಲು `/stats`.
refusal.no-settings: ಈ ಆಯ್ಕೆಗಳು ಸರ್ವರ್ ಮತ್ತು ಗುಂಪುಗಳಿಗೆ ಮಾತ್ರ. ನಿಮ್ಮ ಆಯ್ಕೆಗಳಿಗೆ `/prefs` ಮತ್ತು `/style` ಬಳಸಿ.
refusal.not-admin: ಇಲ್ಲಿನ ನಿರ್ವಾಹಕರು ಮಾತ್ರ ಅದನ್ನು ಮಾಡಬಹುದು. ನಿಮ್ಮ ಆಯ್ಕೆಗಳಿಗೆ `/prefs` ಮತ್ತು `/style` ಬಳಸಿ.
refusal.admin-unknown: ನೀವು ನಿರ್ವಾಹಕರೇ ಎಂದು ಪರಿಶೀಲಿಸಲು ಆಗಲಿಲ್ಲ. ಸ್ವಲ್ಪ ಬಿಟ್ಟು ಪ್ರಯತ್ನಿಸಿ.
refusal.rules-only: ಇಲ್ಲಿ ಆಟ ಮತ್ತು ಅದರ ನಿಯಮಗಳು, style, language, pings ಮತ್ತು channels ಹೊಂದಿಸಬಹುದು.
refusal.not-listed: "ಈ ಚಾನೆಲ್ ಅನುಮತಿಸಿದ ಪಟ್ಟಿಯಲ್ಲಿಲ್ಲ. ಆಟಗಳನ್ನು ಕೆಲವು ಚಾನೆಲ್‌ಗಳಿಗೆ ಸೀಮಿತಗೊಳಿಸಲು, ಪ್ರತಿಯೊಂದರಲ್ಲೂ ಆಯ್ಕೆಗಳನ್ನು ತೆರೆದು ಅನುಮತಿಸಿ."
refusal.challenge-open: "ನಿಮ್ಮಿಬ್ಬರ ನಡುವೆ ಇಲ್ಲಿ ಈಗಾಗಲೇ ಸವಾಲು ಇದೆ. ಮೊದಲು ಉತ್ತರಿಸಿ ಅಥವಾ ರದ್ದು ಮಾಡಿ."
refusal.no-tournaments: ಪಂದ್ಯಾವಳಿಗೆ ನಾನು ಬರೆಯಬಹುದಾದ ಸರ್ವರ್ ಅಥವಾ ಗುಂಪು ಬೇಕು.
refusal.tournament-opponent: ಪಂದ್ಯಾವಳಿಗೆ ಯಾರ ಹೆಸರೂ ಬೇಡ. ಆಟಗಾರರು “ಸೇರಿ” ಒತ್ತುತ್ತಾರೆ.
refusal.too-many-tournaments: "ಈ ಚಾಟಿನಲ್ಲಿ {count} ಪಂದ್ಯಾವಳಿಗಳಿವೆ. ಮೊದಲು ಒಂದನ್ನು ಮುಗಿಸಿ."
refusal.too-many-own: "ಇಲ್ಲಿ ನಿಮ್ಮ {count} ಪಂದ್ಯಾವಳಿಗಳು ನಡೆಯುತ್ತಿವೆ. ಮೊದಲು ಒಂದನ್ನು ಮುಗಿಸಿ ಅಥವಾ ರದ್ದು ಮಾಡಿ."
refusal.no-timezone: "ಈ ಚಾಟ್ ಯಾವ ಸಮಯ ವಲಯದಲ್ಲಿದೆ? ನಿರ್ವಾಹಕರು ಒಮ್ಮೆ `/settings timezone=Asia/Kolkata` ರೀತಿ ತಿಳಿಸಲಿ. ನಂತರ ಸಮಯವನ್ನು ಮತ್ತೆ ಕೊಡಿ."
refusal.bad-start: "ಇಲ್ಲಿ ಈಗ {now}. ಒಂದು ವರ್ಷದೊಳಗಿನ ಮುಂದಿನ ಸಮಯ ಕೊಡಿ."
refusal.not-member: ಈ ಪಂದ್ಯಾವಳಿ ಅದರ ಗುಂಪಿಗೆ ಮಾತ್ರ. ನೀವು ಅಲ್ಲಿದ್ದರೆ, ಅಲ್ಲಿನ ಕಾರ್ಡಿನಲ್ಲಿ ಸೇರಿ ಒತ್ತಿ.
refusal.own-pairing: ನಿಮ್ಮದೇ ಎದುರಾಳಿಯ ವಿರುದ್ಧ ನೀವು ತೀರ್ಪು ಕೊಡುವಂತಿಲ್ಲ. ಬೇರೆ ನಿರ್ವಾಹಕರನ್ನು ಕೇಳಿ.
refusal.own-gain: ಈ ತಿದ್ದುಪಡಿಯಿಂದ ಪಟ್ಟಿಯಲ್ಲಿ ನಿಮ್ಮ ಸ್ಥಾನ ಮೇಲೇರುತ್ತದೆ. ಆಡದಿರುವ ನಿರ್ವಾಹಕರನ್ನು ಕೇಳಿ.
refusal.no-files: ಇಲ್ಲಿ ನಾನು ಫೈಲ್ ಕಳುಹಿಸುವಂತಿಲ್ಲ. ನಿರ್ವಾಹಕರ ಅನುಮತಿ ಕೇಳಿ.
refusal.tournament.too-many: ಹಿಂದಿನವು ಇನ್ನೂ ನಡೆಯುತ್ತಿವೆ. ಮೊದಲು ಒಂದನ್ನು ಮುಗಿಸಿ ಅಥವಾ ರದ್ದು ಮಾಡಿ.
refusal.tournament.already-joined: ನೀವು ಈಗಾಗಲೇ ಸೇರಿದ್ದೀರಿ.
refusal.tournament.not-joined: ಆ ಆಟಗಾರರು ಈ ಪಂದ್ಯಾವಳಿಯಲ್ಲಿ ಇಲ್ಲ.
refusal.tournament.barred: ನಿಮ್ಮನ್ನು ಈ ಪಂದ್ಯಾವಳಿಯಿಂದ ತೆಗೆಯಲಾಗಿದೆ.
refusal.tournament.full: ಈ ಪಂದ್ಯಾವಳಿ ಭರ್ತಿಯಾಗಿದೆ.
refusal.tournament.entry-closed: ಸೇರಲು ತಡವಾಗಿದೆ.
refusal.tournament.too-few: ಆರಂಭಿಸಲು ಇಬ್ಬರು ಬೇಕು.
refusal.tournament.already-started: ಈಗಾಗಲೇ ಆರಂಭವಾಗಿದೆ.
refusal.tournament.already-over: "ಆ ಪಂದ್ಯಾವಳಿ ಮುಗಿದಿದೆ. `/tournament` ಹೊಸದನ್ನು ತೆರೆಯುತ್ತದೆ."
refusal.tournament.already-decided: ಅದೇ ಈಗಿನ ಫಲಿತಾಂಶ, ಅಥವಾ ಮುಂದಿನ ಹಂತದ ಜೋಡಿಗಳು ಆಗಿವೆ.
refusal.in-play: ಇದು ನೀವು ಈಗ ಇನ್ನೊಬ್ಬರೊಂದಿಗೆ ಆಡುತ್ತಿರುವ ಆಟಕ್ಕೆ ತೀರಾ ಹತ್ತಿರವಿದೆ. ಆ ಆಟ ಮುಂದುವರಿದ ಮೇಲೆ ಪ್ರಯತ್ನಿಸಿ.
pit.no-such: ಈ ಮಣೆಯಲ್ಲಿ {pit} ಗುಳಿ ಇಲ್ಲ. {choices} ಆರಿಸಿ.
pit.closed: "{pit} ಗುಳಿಯನ್ನು ಈ ಸುತ್ತಿಗೆ ಕಡ್ಡಿ ಇಟ್ಟು ಮುಚ್ಚಲಾಗಿದೆ. {choices} ಆರಿಸಿ."
pit.burnt: "{pit} ಗುಳಿ ಸುಟ್ಟಿದೆ; ಈ ಸುತ್ತಿನಲ್ಲಿ ಆಡಲಾಗದು. {choices} ಆರಿಸಿ."
pit.tuzdik: "{pit} ಗುಳಿ ಈಗ ಎದುರಾಳಿಯ ಸ್ವಂತ (ತುಜ್ದಿಕ್). {choices} ಆರಿಸಿ."
pit.empty: "{pit} ಗುಳಿ ಖಾಲಿ ಇದೆ. {choices} ಆರಿಸಿ."
pit.not-feeding: ಎದುರಿನ ಸಾಲು ಖಾಲಿ ಇದೆ, {pit} ಅಲ್ಲಿಗೆ ತಲುಪದು. {choices} ಆರಿಸಿ.
pit.endless: "{pit} ಗುಳಿಯ ಬಿತ್ತನೆ ಎಂದಿಗೂ ಮುಗಿಯದು. ಬೇರೆ ಗುಳಿ ಆರಿಸಿ."
fault.not-saved: ಉಳಿಸಲು ಆಗಲಿಲ್ಲ, ಆದ್ದರಿಂದ ಏನೂ ಬದಲಾಗಿಲ್ಲ. ಸರ್ವರಿನ ಡಿಸ್ಕ್ ತುಂಬಿರಬಹುದು. ನಂತರ ಪ್ರಯತ್ನಿಸಿ.
fault.damaged: ಆ ಆಟದ ದಾಖಲೆ ಹಾಳಾಗಿದೆ, ಮುಂದುವರಿಸಲಾಗದು. ಕ್ಷಮಿಸಿ! ಹೊಸ ಆಟಕ್ಕೆ `/play` ಬಳಸಿ.
fault.stopping: ನಾನು ಮರುಪ್ರಾರಂಭವಾಗುತ್ತಿದ್ದೇನೆ. ಸ್ವಲ್ಪ ಬಿಟ್ಟು ಪ್ರಯತ್ನಿಸಿ.
fault.unexpected: ನನ್ನ ಕಡೆ ಏನೋ ತಪ್ಪಾಯಿತು. ನಿಮ್ಮ ಆಟಗಳು ಸುರಕ್ಷಿತ; ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.
fault.undelivered: ಅದನ್ನು ಇಲ್ಲಿ ತೋರಿಸಲು ಆಗಲಿಲ್ಲ. ನಿಮ್ಮ ಆಟಗಳು ಸುರಕ್ಷಿತ; ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.

# What people type, as lists with commas. Every language's words are understood everywhere.
# typed.against comes before an opponent, typed.filler is skipped, and typed.command suggests a command
typed.cpu: ಕಂಪ್ಯೂಟರ್
typed.level: "ಮಟ್ಟ"
typed.easy: ಸುಲಭ
typed.medium: ಮಧ್ಯಮ
typed.hard: ಕಠಿಣ
typed.master: ನಿಪುಣ
typed.anyone: ಯಾರಾದರೂ
typed.here: ಇಲ್ಲಿ
typed.rated: ರೇಟಿಂಗ್ ಇದೆ
typed.unrated: ರೇಟಿಂಗ್ ಇಲ್ಲ
typed.untimed: ಗಡಿಯಾರ ಇಲ್ಲ
typed.me-first: ನಾನು ಮೊದಲು
typed.swiss: ಸ್ವಿಸ್
typed.knockout: ನಾಕೌಟ್
typed.league: ಲೀಗ್, ರೌಂಡ್ ರಾಬಿನ್
typed.best-of: ಬೆಸ್ಟ್ ಆಫ್
typed.rounds: ಸುತ್ತು, ಸುತ್ತುಗಳು
typed.against: ವರ್ಸಸ್
typed.filler: ಜೊತೆ, ಜೊತೆಗೆ, ಜತೆ, ಒಂದಿಗೆ, ವಿರುದ್ಧ, ಎದುರು, ಆಟ
typed.minutes: ನಿಮಿಷ
typed.hours: ಗಂಟೆ
typed.days: ದಿನ
typed.today: ಇಂದು
typed.tomorrow: ನಾಳೆ
typed.monday: ಸೋಮವಾರ
typed.tuesday: ಮಂಗಳವಾರ
typed.wednesday: ಬುಧವಾರ
typed.thursday: ಗುರುವಾರ
typed.friday: ಶುಕ್ರವಾರ
typed.saturday: ಶನಿವಾರ
typed.sunday: ಭಾನುವಾರ
typed.command.resign: ಬಿಡು
typed.command.play: ಆಡು
typed.command.board: ಮಣೆ
typed.command.move: ಬಿತ್ತು
typed.command.undo: ಹಿಂದೆ
typed.command.top: ಶ್ರೇಯಾಂಕ
typed.command.stats: ಅಂಕಿಅಂಶ
typed.command.prefs: ಭಾಷೆ
typed.command.learn: ಕಲಿ

# Mistyped commands. {word} is what was typed
input.unknown-command: "“{word}” ಎಂಬ ಆದೇಶ ಇಲ್ಲ. {command} ಪ್ರಯತ್ನಿಸಿ."
input.not-a-command: ಆಡಲು ಬಟನ್ ಒತ್ತಿ, ಅಥವಾ ಗುಳಿಯ ಅಕ್ಷರ ಬರೆಯಿರಿ. ಹೊಸ ಆಟಕ್ಕೆ `/play`, ಉಳಿದದ್ದಕ್ಕೆ `/help`.
input.bad-pit: A ಇಂದ ಆರಂಭವಾಗುವ ಒಂದು ಗುಳಿಯ ಅಕ್ಷರ ಕೊಡಿ. ಉದಾಹರಣೆಗೆ `/move C`.
input.unknown-game: "“{word}” ಎಂಬ ಆಟ ನನಗೆ ಗೊತ್ತಿಲ್ಲ. {choices} ಆರಿಸಿ."
input.unknown-option: "{game} ಆಟದಲ್ಲಿ “{word}” ಎಂಬ ಆಯ್ಕೆ ಇಲ್ಲ. {choices} ಆರಿಸಿ."
input.unknown-person: "“{word}” ಯಾರೆಂದು ತಿಳಿಯಲಿಲ್ಲ. @ ಬಳಸಿ ಹೆಸರಿಸಿ, ಅವರಿಗೆ ಉತ್ತರಿಸಿ, ಅಥವಾ anyone ಇಲ್ಲವೇ cpu ಆರಿಸಿ."
input.related-game: "“{word}” ಆಟ ನನ್ನಲ್ಲಿ ಇಲ್ಲ. ಅದಕ್ಕೆ ಹತ್ತಿರದ ಆಟ {game}: {choices} ಆರಿಸಿ."
input.unknown-word: "“{word}” ಅರ್ಥವಾಗಲಿಲ್ಲ. {game} ಆಟಕ್ಕೆ ಹೆಸರು=ಮೌಲ್ಯ ಎಂದು ಬರೆಯಿರಿ. ಹೆಸರುಗಳು: {choices}."
input.near-miss: "“{word}” ನನಗೆ ಗೊತ್ತಿಲ್ಲ. ನೀವು ಹೇಳಿದ್ದು {choices} ಇರಬಹುದೇ?"
input.unclear-value: "“{word}” ಯಾವ ಆಯ್ಕೆಗೆ ಎಂದು ತಿಳಿಯಲಿಲ್ಲ. {choices} ಎಂದು ಬರೆಯಿರಿ."
input.bad-value: "{name} ಮೌಲ್ಯ “{word}” ಆಗಲಾರದು. {choices} ಆರಿಸಿ."
input.bad-clock: ಗಡಿಯಾರ “{word}” ಆಗಲಾರದು. 1m ಇಂದ 30d ವರೆಗೆ ಪೂರ್ಣ ನಿಮಿಷಗಳನ್ನು ಕೊಡಿ (10m, 2h, 3d ಹೀಗೆ), ಅಥವಾ none.
input.set-twice: "{name} ಆಯ್ಕೆಗೆ ಎರಡು ಬೇರೆ ಮೌಲ್ಯಗಳಿವೆ. ಒಂದನ್ನು ಉಳಿಸಿ."
input.here-and-other: "“here” ಎಂದರೆ ಒಂದೇ ಫೋನಿನಲ್ಲಿ ಇಬ್ಬರು ಆಡುವುದು. ಬೇರೆ ಎದುರಾಳಿಯನ್ನು ಹೆಸರಿಸಬೇಡಿ."
input.two-opponents: ವ್ಯಕ್ತಿ ಅಥವಾ ಕಂಪ್ಯೂಟರ್, ಎರಡರಲ್ಲಿ ಒಂದನ್ನು ಮಾತ್ರ ಆರಿಸಿ.
input.clock-needed: ಪಂದ್ಯಾವಳಿಯ ಪ್ರತಿ ಆಟಕ್ಕೆ ಗಡಿಯಾರ ಬೇಕು. 1m ಇಂದ 30d ಒಳಗೆ ಕೊಡಿ.
input.swiss-only: "ಹಂತಗಳ ಸಂಖ್ಯೆ `format=swiss` ಗೆ ಮಾತ್ರ."
input.league-only: "pace ಇರುವುದು `format=league` ಗೆ ಮಾತ್ರ."
input.which-rounds: "ನಿಮ್ಮ ಅರ್ಥ ಯಾವುದು? ಅಷ್ಟು ಎದುರಾಳಿಗಳಿಗೆ stages={word} ಬರೆಯಿರಿ. ಪ್ರತಿ ಆಟದಲ್ಲಿ ಅಷ್ಟು ಸುತ್ತುಗಳಿಗೆ rounds={word} ಬರೆಯಿರಿ."
input.bad-zone: "“{word}” ಎಂಬ ಸಮಯ ವಲಯ ಗೊತ್ತಿಲ್ಲ. Asia/Kolkata ರೀತಿ ಪ್ರದೇಶ ಮತ್ತು ನಗರ, ಅಥವಾ UTC ಕೊಡಿ."
input.long-name: ಪಂದ್ಯಾವಳಿಯ ಹೆಸರಿಗೆ ಗರಿಷ್ಠ 60 ಅಕ್ಷರ.
input.bad-position: "ಇದು {game} ಆಡಬಹುದಾದ ಸ್ಥಿತಿಯಲ್ಲ. ಸಾಲು, ಕಣಜ ಮತ್ತು ಸರದಿ ಕೊಡಿ; ಒಟ್ಟು {word} ಕಾಳು: {choices}"
input.rated-from: "ಕೊಟ್ಟ ಸ್ಥಿತಿಯಿಂದ ಆಡುವ ಆಟಕ್ಕೆ ರೇಟಿಂಗ್ ಇಲ್ಲ. `rated` ತೆಗೆಯಿರಿ."

# Preferences and settings
style.emoji: ಎಮೋಜಿ
style.text: ಪಠ್ಯ
style.picture: ಚಿತ್ರ
style.animated: ಅನಿಮೇಷನ್
style.card: ನಿಮ್ಮ ಮಣೆಗಳು ಹೇಗೆ ಕಾಣಬೇಕು? ಸ್ಕ್ರೀನ್ ರೀಡರಿಗೆ “ಮಾತು” ಸೂಕ್ತ.
style.set: "ನಿಮ್ಮ ಮಣೆಗಳ ಶೈಲಿ ಈಗ: {style}."
style.chat-rules: "ನಿಮ್ಮ ಶೈಲಿ ಈಗ: {style}. ಈ ಚಾಟಿನ ಮಣೆಗಳು ನಿರ್ವಾಹಕರು ಆರಿಸಿದ ಶೈಲಿಯಲ್ಲೇ ಇರುತ್ತವೆ."
style.challenger-rules: "ನಿಮ್ಮ ಶೈಲಿ ಈಗ: {style}. ಇಬ್ಬರೂ ಬಳಸುವ ಮಣೆ ಸವಾಲು ಹಾಕಿದವರ ಶೈಲಿಯಲ್ಲೇ ಇರುತ್ತದೆ."
style.no-files: "ನಿಮ್ಮ ಶೈಲಿ ಈಗ: {style}. ಇಲ್ಲಿ ಚಿತ್ರ ಕಳಿಸಲು ಆಗದು, ಆದ್ದರಿಂದ ಈ ಮಣೆಗಳು ಎಮೋಜಿ ಬಳಸುತ್ತವೆ."
style.words: ಮಾತು
prefs.card: |
  *ನಿಮ್ಮ ಆಯ್ಕೆಗಳು*
  ಭಾಷೆ: {language}
prefs.auto: ಸ್ವಯಂಚಾಲಿತ
prefs.pings-on: ಸೂಚನೆ ಬೇಕು
prefs.pings-off: ಸೂಚನೆ ಬೇಡ
prefs.daily-on: ದಿನದ ಒಗಟು ಬೇಕು
prefs.daily-off: ದಿನದ ಒಗಟು ಬೇಡ
prefs.daily-comes: ನೀವು ಇದನ್ನು ಆರಂಭಿಸಿದ ಸಮಯಕ್ಕೇ ಪ್ರತಿದಿನ ನೇರ ಚಾಟ್‌ಗೆ ಒಗಟು ಬರುತ್ತದೆ.
prefs.daily-elsewhere: ದಿನದ ಒಗಟು ನಮ್ಮ ನೇರ ಚಾಟ್‌ಗೆ ಬರುತ್ತದೆ; ಅಲ್ಲಿಯೇ ಆರಂಭಿಸಿ. ಏನೂ ಬದಲಾಗಿಲ್ಲ.
settings.card: |
  *ಈ ಚಾಟಿನ ಆಯ್ಕೆಗಳು*
  ಎಂದಿನ ಆಟ: {game}
  ಮಣೆಗಳು: {style}
  ಭಾಷೆ: {language}
  ಹೊಸ ಆಟಗಳು: {channels}
  {pings}
settings.menu.rules: ಎಂದಿನ ಆಟ
settings.menu.style: ಮಣೆಗಳು
settings.menu.language: ಭಾಷೆ
settings.menu.channels: ಚಾನೆಲುಗಳು
settings.menu.pings: ಸೂಚನೆಗಳು
settings.menu.end: ಆಟ ಮುಗಿಸಿ
settings.players-own: ಸವಾಲು ಹಾಕಿದವರ ಆಯ್ಕೆ
settings.everywhere: ಎಲ್ಲೆಡೆ
settings.listed:
  one: "ಈ {count} ಚಾನೆಲಿನಲ್ಲಿ ಮಾತ್ರ"
  other: "ಇದೂ ಸೇರಿ {count} ಚಾನೆಲುಗಳಲ್ಲಿ"
settings.unlisted:
  one: "ಬೇರೆ {count} ಚಾನೆಲಿನಲ್ಲಿ"
  other: "ಬೇರೆ {count} ಚಾನೆಲುಗಳಲ್ಲಿ"
settings.allow-here: ಇದನ್ನು ಅನುಮತಿಸಿ
settings.forbid-here: ಇದನ್ನು ತೆಗೆಯಿರಿ
settings.channels-help: ಯಾವುದಾದರೂ ಚಾನೆಲ್ ಅಥವಾ ವಿಷಯವನ್ನು ಅನುಮತಿಸಿದರೆ, ಅನುಮತಿಸಿದ ಕಡೆ ಮಾತ್ರ ಆಟಗಳು ಆರಂಭವಾಗುತ್ತವೆ. ಬೇಕಾದ ಪ್ರತಿಯೊಂದರಲ್ಲೂ ಈ ಆಯ್ಕೆಗಳನ್ನು ತೆರೆಯಿರಿ.
settings.stuck: ಇಲ್ಲಿನ ಆಟವನ್ನು ಫಲಿತಾಂಶವಿಲ್ಲದೆ ಮುಗಿಸಲು ಅದರ ಸಂಖ್ಯೆ ಒತ್ತಿ.
settings.none-stuck: ಇಲ್ಲಿ ಯಾವ ಆಟವೂ ನಡೆಯುತ್ತಿಲ್ಲ.
settings.abort: ಈ ಆಟವನ್ನು ಫಲಿತಾಂಶವಿಲ್ಲದೆ ಮುಗಿಸಬೇಕೇ?
settings.anonymous: "ಅನಾಮಧೇಯರಾಗಿರುವಾಗ ಗುಂಡಿ ನಿರಾಕರಿಸಿದರೆ, `/settings style=text` ಹೀಗೆ ಟೈಪ್ ಮಾಡಿ, ಅಥವಾ ನನ್ನನ್ನು ನಿರ್ವಾಹಕ ಮಾಡಿ."
settings.menu.organisers: ಪಂದ್ಯಾವಳಿಗಳು
settings.menu.threads: ಥ್ರೆಡ್‌ಗಳು
settings.organisers.anyone: ಯಾರಾದರೂ ನಡೆಸಲಿ
settings.organisers.admins: ನಿರ್ವಾಹಕರೇ ನಡೆಸಲಿ
settings.threads.on: ಪ್ರತಿ ಆಟಕ್ಕೆ ಥ್ರೆಡ್
settings.threads.off: ಚಾನೆಲಿನಲ್ಲೇ
settings.timezone: "ಸಮಯ ವಲಯ: {zone}"
privacy.card: |
  *ಗೌಪ್ಯತೆ*
  ನೀವು ಅಳಿಸುವವರೆಗೆ ನಿಮ್ಮ ID, ಹೆಸರು, ಆಯ್ಕೆಗಳು, ಫಲಿತಾಂಶಗಳು ಮತ್ತು ರೇಟಿಂಗ್ ಇಟ್ಟುಕೊಳ್ಳುತ್ತೇನೆ.
  {games}
  ನೀವು ಕಳುಹಿಸುವ ಆಟದ ದಾಖಲೆ 7 ದಿನ ಇರುತ್ತದೆ. ಬೇರೆ ಸಂದೇಶಗಳನ್ನು ಇಟ್ಟುಕೊಳ್ಳುವುದಿಲ್ಲ; ನಿಮ್ಮ ಮಾಹಿತಿಯನ್ನು ಬೇರೆ ಯಾರಿಗೂ ಕೊಡುವುದಿಲ್ಲ.
privacy.games: ಮುಗಿದ ಆಟಗಳು ಮತ್ತು ಪಂದ್ಯಾವಳಿಗಳು {time} ಇರುತ್ತವೆ.
privacy.games-forever: ಮುಗಿದ ಆಟಗಳು ಮತ್ತು ಪಂದ್ಯಾವಳಿಗಳು ಶಾಶ್ವತವಾಗಿ ಇರುತ್ತವೆ.
privacy.contact: "ಈ ಬಾಟ್ ನಡೆಸುವವರು: {contact}"
privacy.policy: "ಪೂರ್ಣ ನೀತಿ: {link}"
privacy.data: ನಿಮ್ಮ ಬಗ್ಗೆ ನಾನು ಉಳಿಸಿರುವುದೆಲ್ಲ ಇಲ್ಲಿದೆ.
privacy.in-private: ಇಲ್ಲಿ ನಿಮಗೆ ಖಾಸಗಿ ಫೈಲ್ ಕಳುಹಿಸಲಾಗದು. ನೇರ ಚಾಟಿನಲ್ಲಿ ಮತ್ತೆ ಕೇಳಿ.
forget.ask: |
  *ನಿಮ್ಮ ಮಾಹಿತಿ ಅಳಿಸಬೇಕೇ?*
  ನಿಮ್ಮ ಆಟಗಳಲ್ಲಿ ನೀವು ಸೋಲೊಪ್ಪಿದಂತೆ ಆಗುತ್ತದೆ; ನಿಮ್ಮ ಹೆಸರು, ರೇಟಿಂಗ್, ಸಾಧನೆ ಮತ್ತು ಆಯ್ಕೆಗಳು ಶಾಶ್ವತವಾಗಿ ಅಳಿಯುತ್ತವೆ. ಎದುರಾಳಿಗಳ ಬಳಿ ಅವರ ಆಟಗಳು ನಿಮ್ಮ ಹೆಸರಿಲ್ಲದೆ ಉಳಿಯುತ್ತವೆ. ಚಾಟುಗಳಲ್ಲಿ ಈಗಾಗಲೇ ಇರುವ ಸಂದೇಶಗಳು ಹಾಗೆಯೇ ಇರುತ್ತವೆ.
forget.done: ಆಯಿತು. ನಿಮ್ಮನ್ನು ಮರೆತಿದ್ದೇನೆ.
forget.kept: ಏನನ್ನೂ ಅಳಿಸಿಲ್ಲ.

# Replays and records
record.file: ಇದು ಆಟದ ದಾಖಲೆ. mancala ಪ್ರೋಗ್ರಾಮಿನ replay ಆದೇಶ ಈ ಕಡತವನ್ನು ಓದುತ್ತದೆ.
record.read: "ಓದಿದ ರೂಪ: {format}."
record.lost-name: "UTF-8 ಅಲ್ಲದ ಹೆಸರನ್ನು ಬಿಟ್ಟಿದೆ."
record.runs-on: "ನಮ್ಮ ನಿಯಮದಂತೆ ಆಟ {move}/{moves} ನಡೆಗೆ ಮುಗಿಯುತ್ತದೆ."
record.which: "*ಯಾವ ಆಟ?* ಒಟ್ಟು {games} ಇವೆ."
record.gone: ಆ ದಾಖಲೆ ಈಗ ನನ್ನಲ್ಲಿಲ್ಲ. ಮತ್ತೆ ಕಳಿಸಿ.
record.empty: "ಇಲ್ಲಿ ಆಟ ಕಾಣುತ್ತಿಲ್ಲ. `/record` ಕೊಡುವ ದಾಖಲೆ, ಅಥವಾ PlayOK, Aualé, PlayStrategy ದಾಖಲೆ ಕಳಿಸಿ."
record.too-large: "ಕಡತ {limit} KB ಮೀರಿದೆ. ಕಡಿಮೆ ಆಟಗಳನ್ನು ಕಳಿಸಿ, ಅಥವಾ 10 MB ಓದುವ mancala ಪ್ರೋಗ್ರಾಂ ಬಳಸಿ."
record.no-downloads: ನನ್ನ ಸರ್ವರ್ ನನಗೆ ಕಡತಗಳನ್ನು ತಲುಪಿಸುವುದಿಲ್ಲ. ಬದಲಿಗೆ ಕಡತದ ಪಠ್ಯ ಅಂಟಿಸಿ.
record.not-fetched: ಕಡತ ಸಿಗಲಿಲ್ಲ. ಮತ್ತೆ ಕಳಿಸಿ, ಅಥವಾ ಅದರ ಪಠ್ಯ ಅಂಟಿಸಿ.
record.not-text: ಕಡತವನ್ನು ಪಠ್ಯವಾಗಿ ಓದಲಾಗಲಿಲ್ಲ. UTF-8 ರೂಪದಲ್ಲಿ ಉಳಿಸಿ ಮತ್ತೆ ಕಳಿಸಿ.
record.too-long: "ಈ ಆಟ ತುಂಬಾ ಉದ್ದ: ಇಲ್ಲಿ ಗರಿಷ್ಠ 5000 ನಡೆಗಳು."
record.unreadable: "ಓದಿದ ರೂಪ: {format}. {move}ನೇ ನಡೆ ಅರ್ಥವಾಗಲಿಲ್ಲ: {word}"
record.illegal: "ಓದಿದ ರೂಪ: {format}. {move}ನೇ ನಡೆ ಆಡಲಾಗದು: {word}"
record.wrong-seat: "ಓದಿದ ರೂಪ: {format}. {move}ನೇ ನಡೆ ತಪ್ಪು ಸಾಲಿನದು: {word}"
record.disagrees: "ಓದಿದ ರೂಪ: {format}. {move}ನೇ ನಡೆ {word} ಎಂದಿದೆ; ನಿಯಮದಂತೆ ಅದು {want}"
record.other-reading: "{move}ನೇ ನಡೆ ಆಡಲಾಗದು, ಆದರೆ {format} ರೂಪದಲ್ಲಿ ಎಲ್ಲ ನಡೆಗಳೂ ಸರಿ. ಹಾಗಿದ್ದರೆ {choices} ಸೇರಿಸಿ."
record.ambiguous: "*ಈ ನಡೆಗಳು ಯಾವ ರೂಪದಲ್ಲಿವೆ?* ಗುಳಿಗಳನ್ನು ಹೆಸರಿಸುವ ಪ್ರತಿ ವಿಧಾನವೂ ಬೇರೆ ಆಟ ಕೊಡುತ್ತದೆ. ಅದರ ಅಂಕ ಗುಂಡಿಯ ಮೇಲಿದೆ."
record.unclosed: "ದಾಖಲೆಯಲ್ಲಿ {word} ಮುಚ್ಚಿಲ್ಲ. ಕೊನೆಯ ಭಾಗ ಬಿಟ್ಟುಹೋಗಿದೆಯೇ?"
record.bad-heading: "`rules:` ಅಥವಾ `from:` ಸಾಲು ಅರ್ಥವಾಗಲಿಲ್ಲ. `/record` ಕೊಟ್ಟಂತೆ ಪೂರ್ತಿ ನಕಲಿಸಿ."
record.bad-position: "ದಾಖಲೆ ಆಡಲಾಗದ ಸ್ಥಿತಿಯಿಂದ ಆರಂಭವಾಗುತ್ತದೆ: {word}"
record.unknown-game: "ಇದು ನನಗೆ ಗೊತ್ತಿಲ್ಲದ ಆಟದ ದಾಖಲೆ: {word}"
record.wrong-game: "{word} ಆಟವನ್ನು {format} ರೂಪದಲ್ಲಿ ಬರೆಯಲಾಗದು. ಆಟ ಮತ್ತು ರೂಪ ಪರಿಶೀಲಿಸಿ."
record.needs-rules: "ಇದು ಯಾವ ಆಟ? ನಡೆಗಳ ಮೊದಲು ಹೆಸರು ಕೊಡಿ: `/review kalah CFb`."
record.has-start: ದಾಖಲೆಯಲ್ಲೇ ನಿಯಮ ಮತ್ತು ಆರಂಭ ಇವೆ. ಅದನ್ನು ಮಾತ್ರ ಕಳಿಸಿ.
record.unwritable: "ಈ ಆಟ ಆ ರೂಪಕ್ಕೆ ಹೊಂದದು. {choices} ಆರಿಸಿ."
notation.mancala: ನಮ್ಮ ಅಕ್ಷರಗಳು
notation.ogn: Aualé OGN
notation.playok: PlayOK
notation.playstrategy: PlayStrategy
notation.1-13: ಗುಳಿ 1–6 ಮತ್ತು 8–13
notation.0-5: ಗುಳಿ 0–5
notation.1-6: ಗುಳಿ 1–6
replay.turn: "*{game}*: ಕೊನೆಯ ಸರದಿ"
replay.game:
  one: "*{game}*: ಇಡೀ ಆಟ, {count} ನಡೆ"
  other: "*{game}*: ಇಡೀ ಆಟ, {count} ನಡೆಗಳು"
replay.lap: "ಹಿಡಿ {lap}: {from} ಇಂದ {count} ಕಾಳು, ಕೊನೆಗೆ {to}"
replay.pasu: "🐄 {spot} ಗುಳಿಯಲ್ಲಿ ಕರು: {side} +{count}"
replay.store: "{side} ಕಣಜ"
replay.cut: "…ಹೀಗೆಯೇ ಮುಂದುವರಿದು, ಕೊನೆಗೆ:"
replay.not-sent: ಕಡತವನ್ನು ಕಳುಹಿಸಲು ಆಗಲಿಲ್ಲ, ಹಾಗಾಗಿ ಇಲ್ಲಿ ಪಠ್ಯರೂಪದಲ್ಲಿದೆ.

# The coach
outlook.ahead.proved: "ಸಾಬೀತು: ಅತ್ಯುತ್ತಮ ಆಟದಲ್ಲಿ {count} ಕಾಳಿನ ಮುನ್ನಡೆ."
outlook.ahead.estimate: "ಅಂದಾಜು: ಕೊನೆಗೆ ಸುಮಾರು {count} ಕಾಳಿನ ಮುನ್ನಡೆ."
outlook.behind.proved: "ಸಾಬೀತು: ಅತ್ಯುತ್ತಮ ಆಟದಲ್ಲಿ {count} ಕಾಳಿನ ಹಿನ್ನಡೆ."
outlook.behind.estimate: "ಅಂದಾಜು: ಕೊನೆಗೆ ಸುಮಾರು {count} ಕಾಳಿನ ಹಿನ್ನಡೆ."
outlook.level.proved: "ಸಾಬೀತು: ಅತ್ಯುತ್ತಮ ಆಟದಲ್ಲಿ ಸಮ."
outlook.level.estimate: "ಅಂದಾಜು: ಕೊನೆಗೆ ಸುಮಾರು ಸಮ."
outlook.match.won: "ಅತ್ಯುತ್ತಮ ಆಟದಲ್ಲಿ ಇಡೀ ಆಟ ನಿಮ್ಮದು."
outlook.match.lost: "ಅತ್ಯುತ್ತಮ ಆಟದಲ್ಲಿ ಇಡೀ ಆಟ ಎದುರಾಳಿಯದು."
outlook.match.unproved: "ಇಡೀ ಆಟ ಯಾರದು ಎಂಬುದು ಸಾಬೀತಾಗಿಲ್ಲ."
tips.count: "{game}, ಸಲಹೆ {tip}/{tips}"
learn.which: |
  *ಆಡುತ್ತಲೇ ಕಲಿಯಿರಿ*, ಸುಮಾರು ಮೂರು ನಿಮಿಷದಲ್ಲಿ.
  ಅಳಿಗುಳಿ ಮಣೆ ದಕ್ಷಿಣ ಭಾರತದ ಸರಣಿ ಬಿತ್ತನೆಯ ಆಟ. ಕಲಾ ಎಂಬುದು ಮಂಕಾಲಾ ಹೆಸರಿನಲ್ಲಿ ಮಾರಾಟವಾಗುವ ಆಟ; ಅದೇ ಅತಿ ಸರಳ.
learn.step: "*{game} ಕಲಿಯಿರಿ* · ಹಂತ {step}/{steps}"
puzzle.daily: "*ಇಂದಿನ ಒಗಟು*"
puzzle.extra: "*ಒಗಟು*"
puzzle.mistake: "*ಮತ್ತೆ ನಡೆ {move}*"
puzzle.task: "ಉತ್ತಮ ನಡೆ ಹುಡುಕಿ."
puzzle.improve: "ನೀವು ಆಡಿದ್ದು *{pit}*. ಉತ್ತಮ ನಡೆ ಹುಡುಕಿ."
puzzle.wrong:
  one: "✗ ಉತ್ತಮ ನಡೆಗಿಂತ *{pit}* {count} ಕಾಳು ಕಡಿಮೆ."
  other: "✗ ಉತ್ತಮ ನಡೆಗಿಂತ *{pit}* {count} ಕಾಳುಗಳು ಕಡಿಮೆ."
puzzle.wrong-later: "✗ ಮುಂದಿನ ಸುತ್ತುಗಳಿಗೆ *{pit}* ಒಳ್ಳೆಯದಲ್ಲ."
puzzle.missed.raid: "ಬೇರೆ ಗುಳಿ ತಕ್ಷಣವೇ ಹೆಚ್ಚು ತರುತ್ತದೆ."
puzzle.missed.chain: "ಬೇರೆ ಗುಳಿಯಿಂದ ನಡೆಗಳ *ಸರಪಳಿ* ಇದೆ."
puzzle.missed.relay: "ಬೇರೆ ಗುಳಿಯಿಂದ *ಉದ್ದ ಸರಣಿ* ಇದೆ."
puzzle.missed.tuzdik: "ಬೇರೆ ಗುಳಿ *ತುಜ್ದಿಕ್* ತರುತ್ತದೆ."
puzzle.missed.trap: "ಬೇರೆ ಗುಳಿಯಿಂದ ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ಲಾಭ."
puzzle.missed.defence: "ಬೇರೆ ಗುಳಿ ಎದುರಾಳಿಗೆ ಕಡಿಮೆ ಕೊಡುತ್ತದೆ."
puzzle.missed.distant: "ಪೂರ್ಣ ನಷ್ಟ ಆಮೇಲೆ ಕಾಣುತ್ತದೆ."
puzzle.solved: "🎉 *ಬಿಡಿಸಿದಿರಿ!*"
puzzle.solution: "ಉತ್ತರ *{pit}*."
puzzle.best:
  one: "ಉಳಿದ ನಡೆಗಳಿಗಿಂತ *{pit}* {count} ಕಾಳು ಹೆಚ್ಚು."
  other: "ಉಳಿದ ನಡೆಗಳಿಗಿಂತ *{pit}* {count} ಕಾಳುಗಳು ಹೆಚ್ಚು."
puzzle.basis.proved: "ಇದು ಸಾಬೀತಾಗಿದೆ."
puzzle.basis.estimate: "ಲೆಕ್ಕಾಚಾರ, ಸಾಬೀತಾಗಿಲ್ಲ."
puzzle.theme.raid: "*ದಾಳಿ*: ತಕ್ಷಣವೇ ಕಾಳು ವಶ."
puzzle.theme.chain: "ಹೆಚ್ಚುವರಿ ನಡೆಗಳ *ಸರಪಳಿ*."
puzzle.theme.relay: "*ಉದ್ದ ಸರಣಿ*: ಬಿತ್ತನೆ ಸಾಗುತ್ತಲೇ ಇರುತ್ತದೆ."
puzzle.theme.tuzdik: "*ತುಜ್ದಿಕ್*: ಅವರ ಗುಳಿ ಈಗ ನಿಮ್ಮದು."
puzzle.theme.trap: "*ಬಲೆ*: ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ಲಾಭ."
puzzle.theme.defence: "*ರಕ್ಷಣೆ*: {other} ಆಡಿದ್ದರೆ ಎದುರಾಳಿಗೆ {seeds} ಸಿಗುತ್ತಿತ್ತು."
puzzle.no-mistake: "ಮತ್ತೆ ನೋಡಿದಾಗ ಸ್ಪಷ್ಟ ತಪ್ಪು ಉಳಿದಿಲ್ಲ."
puzzle.streak:
  one: "ಒಗಟಿನ ಸರಣಿ: {count} ದಿನ (ಗರಿಷ್ಠ {best})."
  other: "ಒಗಟಿನ ಸರಣಿ: {count} ದಿನಗಳು (ಗರಿಷ್ಠ {best})."
puzzle.not-clean: "ಮೊದಲ ಯತ್ನ ಮಾತ್ರ ಸರಣಿಗೆ ಲೆಕ್ಕ."
puzzle.shared: "🧩 {name}: {date} ದಿನದ ಮಂಕಾಲ ಒಗಟು ಬಿಡಿಸಿದರು."
puzzle.shared-clean: "🧩 {name}: {date} ದಿನದ ಮಂಕಾಲ ಒಗಟನ್ನು *ಮೊದಲ ಯತ್ನದಲ್ಲೇ* ಬಿಡಿಸಿದರು."
puzzle.your-turn: "ನೀವೂ ಪ್ರಯತ್ನಿಸಿ: {link}"
puzzle.forward: ಗೆಳೆಯರಿಗೆ ಫಾರ್ವರ್ಡ್ ಮಾಡಿ. ಅದರಲ್ಲಿ ಉತ್ತರವಿಲ್ಲ.
review.title: ವಿಮರ್ಶೆ
review.progress: ವಿಮರ್ಶೆ ನಡೆಯುತ್ತಿದೆ… ನಡೆ {done}/{total}.
review.cost: "{name}: ಪ್ರತಿ ನಡೆಗೆ *{whole}.{tenths}* ಕಾಳು ನಷ್ಟ."
review.turned: "{move}ನೇ ನಡೆಯಲ್ಲಿ {name} ಅವರು {pit} ಆಡಿದಾಗ ಆಟ ತಿರುಗಿತು."
review.no-turn: "ಯಾವ ಒಂದು ನಡೆಯೂ ಆಟ ತಿರುಗಿಸಲಿಲ್ಲ."
review.figures.proved: ಇದೆಲ್ಲವೂ ಸಾಬೀತಾಗಿದೆ.
review.figures.estimate: ಕೆಲವು ಅಂದಾಜು.
review.shallow: ಒಮ್ಮೆಗೇ ಹಲವು ವಿಮರ್ಶೆಗಳು ನಡೆಯುತ್ತಿದ್ದವು, ಹಾಗಾಗಿ ಇದು ಅಷ್ಟು ಆಳವಾಗಿಲ್ಲ. ಆಮೇಲೆ ಮತ್ತೆ ಕೇಳಿ.
review.move: "*ನಡೆ {move}/{moves}*"
review.picks: "{name} ಈಗ *{pit}* ಆಡಲಿದ್ದಾರೆ."
review.only-move: ಇದ್ದದ್ದು ಅದೊಂದೇ ನಡೆ.
review.best.proved: ಇದಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ಇರಲಿಲ್ಲ (ಸಾಬೀತು).
review.best.estimate: ಇದಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ಕಾಣುತ್ತಿಲ್ಲ (ಅಂದಾಜು).
review.better.proved:
  one: "*{pit}* ನಡೆ {count} ಕಾಳಿನಷ್ಟು ಉತ್ತಮವಾಗಿತ್ತು (ಸಾಬೀತು)."
  other: "*{pit}* ನಡೆ {count} ಕಾಳುಗಳಷ್ಟು ಉತ್ತಮವಾಗಿತ್ತು (ಸಾಬೀತು)."
review.better.estimate:
  one: "*{pit}* ನಡೆ ಸುಮಾರು {count} ಕಾಳಿನಷ್ಟು ಉತ್ತಮವೆನಿಸುತ್ತದೆ (ಅಂದಾಜು)."
  other: "*{pit}* ನಡೆ ಸುಮಾರು {count} ಕಾಳುಗಳಷ್ಟು ಉತ್ತಮವೆನಿಸುತ್ತದೆ (ಅಂದಾಜು)."
review.lead.proved: "{pit} ನಂತರ {name}: +{count} (ಸಾಬೀತು)."
review.lead.estimate: "{pit} ನಂತರ {name}: ಸುಮಾರು +{count}."
review.level.proved: "{pit} ನಂತರ ಸಮ (ಸಾಬೀತು)."
review.level.estimate: "{pit} ನಂತರ ಸುಮಾರು ಸಮ."
review.match: "{name} ಇಡೀ ಆಟವನ್ನು ಖಚಿತವಾಗಿ ಗೆಲ್ಲಬಹುದು."
review.better-match.proved: "ಮುಂದಿನ ಸುತ್ತುಗಳಿಗೆ *{pit}* ಉತ್ತಮವಾಗಿತ್ತು (ಸಾಬೀತು)."
review.better-match.estimate: "ಮುಂದಿನ ಸುತ್ತುಗಳಿಗೆ *{pit}* ಉತ್ತಮವೆಂದು ಕಾಣುತ್ತದೆ (ಅಂದಾಜು)."
review.plot: "ಸುತ್ತಿನಲ್ಲಿ ಕಿತ್ತಳೆ ಬದಿಯ ಮುನ್ನಡೆಯ ನಕ್ಷೆ: {low} ಇಂದ {high}."
review.costliest: "ದುಬಾರಿ ನಡೆಗಳು (ಕಾಳು):"
review.whole-game: "ಆಟ"
review.punished.proved: "ಪ್ರತ್ಯುತ್ತರ: {line}"
review.punished.estimate: "ಸಂಭಾವ್ಯ ಉತ್ತರ: {line}"
study.title: ಅಧ್ಯಯನ
study.line.proved: "ಉತ್ತಮ ದಾರಿ: {line}"
study.line.estimate: "ಸಂಭಾವ್ಯ ದಾರಿ: {line}"
study.match: "ಇಡೀ ಆಟ: {results}"
study.win: "ಗೆಲುವು"
study.draw: "ಡ್ರಾ"
study.loss: "ಸೋಲು"
study.unproved: "ಸಾಬೀತಾಗಿಲ್ಲ"
study.values.proved: "{name} *ಸರದಿ*. ಗುಂಡಿಗಳಲ್ಲಿ ಕೊನೆಯ ಖಚಿತ ಮುನ್ನಡೆ."
study.values.estimate: "{name} *ಸರದಿ*. ಗುಂಡಿಗಳಲ್ಲಿ ಕೊನೆಯ ಮುನ್ನಡೆ; ? ಎಂದರೆ ಅಂದಾಜು."

# How to play
rules.options: "`/play` ಆದೇಶದ *ಆಯ್ಕೆಗಳು*"
rules.house.aliguli: "*ಮನೆಯ ನಿಯಮ.* ಕೆಲವು ಮನೆಗಳಲ್ಲಿ ಎದುರಿನ ಗುಳಿ ಸಿಗದು, ಅಥವಾ ನಾಲ್ಕು ಕಾಳಾದ ಗುಳಿ *ಕರು* 🐄 ಆಗಿ ಆಗಲೇ ಸಿಗುತ್ತದೆ. ನಿಮ್ಮದನ್ನು `/play` ನಲ್ಲಿ ಆರಿಸಿ."
rules.house.pallanguzhi: "*ಅತಿ ನ್ಯಾಯವಾದ ಆರಂಭ:* ಗುಳಿಗೆ 3, 6 ಅಥವಾ 8 ಕಾಳು. ಉತ್ತಮ ಆಟದಲ್ಲಿ ಮೊದಲ ಸುತ್ತಿನ ಅಂತರ ಬರೀ 2 ಕಾಳು. 5 ಇದ್ದರೆ ಆರಂಭಿಸಿದವರು 14 ಕಾಳು ಮುಂದಿರುತ್ತಾರೆ."
rules.option: "{name}: {choices} (ಸಾಮಾನ್ಯವಾಗಿ {default})"
rules.aliguli: |
  ದಕ್ಷಿಣ ಭಾರತದ ಕರ್ನಾಟಕದ ಆಟ. ಒಬ್ಬೊಬ್ಬರಿಗೆ ಏಳು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ; ಕಣಜ ಗೆದ್ದ ಕಾಳಿಗೆ ಮಾತ್ರ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ, ಎರಡೂ ಸಾಲಿನ ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದು ಹಾಕಿ. ಕೈ ಖಾಲಿಯಾದಾಗ *ಮುಂದಿನ* ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ ಮುಂದುವರಿಸಿ. ಪ್ರತಿ ಬಾರಿ ಎತ್ತಿದ್ದು ಒಂದು ಹಿಡಿ.

  *ವಶ.* ಮುಂದಿನ ಗುಳಿ ಖಾಲಿ ಇದ್ದರೆ ನಿಲ್ಲಬೇಕು: ಇದೇ *ಸಾದ*. ಅದರ ಆಚೆಯ ಗುಳಿಯಲ್ಲಿ ಕಾಳಿದ್ದರೆ ಅವೂ ಅದರ ಎದುರಿನವೂ ನಿಮಗೆ; ಸರದಿಯ ಮಿತಿಯವರೆಗೆ ಮತ್ತೆ ಬಿತ್ತಬಹುದು. ನಿಮ್ಮ ಸಾಲು ಖಾಲಿ ಇದ್ದರೆ ಸರದಿ ತಪ್ಪುತ್ತದೆ.

  *ಸುತ್ತು* ಹೆಚ್ಚೆಂದರೆ ಒಂದು ಕಾಳು ಉಳಿದಾಗ ಮುಗಿಯುತ್ತದೆ; ಉಳಿದ ಕಾಳು ಆ ಸಾಲಿನವರಿಗೆ. ವಶವಿಲ್ಲದ 20 ಬಿತ್ತನೆಗಳ ನಂತರವೂ ಮುಗಿಯುತ್ತದೆ; ಇದು ನಮ್ಮ ನಿಯಮ, ಸಂಪ್ರದಾಯದ್ದಲ್ಲ.

  *ಮುಂದಿನ ಸುತ್ತು.* ಗೆದ್ದ ಕಾಳಿನಿಂದ ನಿಮ್ಮ ಗುಳಿಗಳನ್ನು ತುಂಬಿ. ತುಂಬಲಾಗದ ಗುಳಿಗೆ ಕಡ್ಡಿ ಇಟ್ಟು, ತುಂಬಲು ಆಗುವವರೆಗೆ ಅದನ್ನು ಬಿಟ್ಟು ಆಡಿ. ಒಂದು ಗುಳಿಯನ್ನೂ ತುಂಬಲಾಗದವರು ಸೋಲುತ್ತಾರೆ. ನಿಗದಿತ ಸುತ್ತುಗಳ ನಂತರ ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
rules.kalah: |
  ಮಂಕಾಲಾ ಹೆಸರಿನಲ್ಲಿ ಮಾರಾಟವಾಗುವ ಆಟ. ಒಬ್ಬೊಬ್ಬರಿಗೆ ಒಂದು ಸಾಲು ಗುಳಿಗಳು, ಅದರ ಕೊನೆಗೆ ಒಂದು ಕಣಜ. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ, ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೂ ಒಂದೊಂದು ಹಾಕಿ; ಎದುರಾಳಿಯ ಕಣಜಕ್ಕೆ ಬೇಡ.

  ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ಆಡಿ*.

  *ವಶ.* ಅದು ನಿಮ್ಮ ಸಾಲಿನ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ, ಎದುರಿನ ಕಾಳುಗಳ ಜೊತೆ ನಿಮ್ಮ ಕಣಜ ಸೇರುತ್ತದೆ. `always` ನಿಯಮದಲ್ಲಿ ಎದುರು ಖಾಲಿ ಇದ್ದರೂ ಹೀಗೆಯೇ; `occupied` ನಿಯಮದಲ್ಲಿ ಆಗ ಕಾಳು ಅಲ್ಲೇ ಉಳಿಯುತ್ತದೆ; `none` ನಿಯಮದಲ್ಲಿ ವಶವೇ ಇಲ್ಲ.

  *ಮುಕ್ತಾಯ.* ಯಾವುದೇ ಸಾಲು ಖಾಲಿಯಾದಾಗ ಆಟ ಮುಗಿಯುತ್ತದೆ. ಇಬ್ಬರೂ ತಮ್ಮ ಸಾಲಿನ ಕಾಳನ್ನು ತಮ್ಮ ಕಣಜಕ್ಕೆ ಸೇರಿಸುತ್ತಾರೆ; ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
rules.avalanche: |
  ಕಲಾ ಆಟದ ಮಣೆ; ಸರಣಿ ಬಿತ್ತನೆ ಇದೆ, ವಶ ಇಲ್ಲ. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ, ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೂ ಒಂದೊಂದು ಹಾಕಿ; ಎದುರಾಳಿಯ ಕಣಜಕ್ಕೆ ಬೇಡ.

  ಕೊನೆಯ ಕಾಳು ಯಾವುದೇ ಸಾಲಿನ ಕಾಳಿರುವ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಅದನ್ನು ಎತ್ತಿ *ಮುಂದುವರಿಸಿ*. ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಸರದಿ ಮುಗಿಯುತ್ತದೆ; ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ ಇನ್ನೊಂದು ನಡೆ ಸಿಗುತ್ತದೆ.

  *ಮುಕ್ತಾಯ.* ಬಿತ್ತನೆಯ ನಂತರ ಯಾವುದೇ ಸಾಲು ಖಾಲಿಯಾದರೆ ಆಟ ಮುಗಿಯುತ್ತದೆ. ಇಬ್ಬರೂ ತಮ್ಮ ಸಾಲಿನ ಕಾಳನ್ನು ತಮ್ಮ ಕಣಜಕ್ಕೆ ಸೇರಿಸುತ್ತಾರೆ; ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
rules.oware: |
  ಪಶ್ಚಿಮ ಆಫ್ರಿಕಾದ ಆಟ, ಅಬಾಪಾ ನಿಯಮಗಳಂತೆ. ತಲಾ ನಾಲ್ಕು ಕಾಳಿನ ಆರು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ; ಕಣಜ ಗೆದ್ದ ಕಾಳಿಗೆ ಮಾತ್ರ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ, ಆ ಗುಳಿಯನ್ನು ಬಿಟ್ಟು ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದು ಹಾಕಿ.

  *ವಶ.* ಕೊನೆಯ ಕಾಳಿನಿಂದ ಎದುರಾಳಿಯ ಗುಳಿಯಲ್ಲಿ ಎರಡು ಅಥವಾ ಮೂರು ಆದರೆ ಅವು ನಿಮಗೆ. ಅದೇ ಸಾಲಿನಲ್ಲಿ ಅದರ ಹಿಂದೆ ಸತತವಾಗಿ ಎರಡು ಅಥವಾ ಮೂರು ಇರುವ ಗುಳಿಗಳೂ ನಿಮಗೆ. ಎದುರಾಳಿಯ ಎಲ್ಲ ಕಾಳನ್ನೂ ತೆಗೆಯುವ ನಡೆಗೆ (*ಗ್ರ್ಯಾಂಡ್ ಸ್ಲ್ಯಾಮ್*) ಏನೂ ಸಿಗದು.

  *ಕಾಳು ಕೊಡಿ.* ಎದುರಿನ ಸಾಲು ಖಾಲಿ ಇದ್ದರೆ ಅಲ್ಲಿಗೆ ತಲುಪುವ ನಡೆಯನ್ನೇ ಆಡಬೇಕು.

  *ಮುಕ್ತಾಯ.* 25 ಕಾಳಿಗೆ ಗೆಲುವು. ಆಡಲು ನಡೆ ಇಲ್ಲದಿದ್ದರೆ, ಅಥವಾ ಅದೇ ಸ್ಥಿತಿ ಎರಡನೇ ಬಾರಿ ಬಂದರೆ, ಅವರವರ ಸಾಲಿನ ಕಾಳು ಅವರಿಗೇ; ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
rules.bestemshe: |
  ಕಜಾಕಿಸ್ತಾನದ ಚುಟುಕು ಆಟ. ತಲಾ ಐದು ಕಾಳಿನ ಐದು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ; ಕಣಜ ಗೆದ್ದ ಕಾಳಿಗೆ ಮಾತ್ರ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ, ಮೊದಲನೆಯದನ್ನು ಅದಕ್ಕೇ ಹಾಕಿ, ನಂತರ ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದು ಹಾಕಿ. ಒಂಟಿ ಕಾಳು ಒಂದು ಗುಳಿ ಮುಂದೆ ಹೋಗುತ್ತದೆ.

  *ವಶ.* ಕೊನೆಯ ಕಾಳಿನಿಂದ ಎದುರಾಳಿಯ ಗುಳಿ ಸಮಸಂಖ್ಯೆಯಾದರೆ ಅದರ ಕಾಳು ನಿಮಗೆ.

  *ಮುಕ್ತಾಯ.* 26 ಕಾಳಿಗೆ ಗೆಲುವು. ಬಿತ್ತಲು ಕಾಳಿಲ್ಲದಿದ್ದರೆ, ಅಥವಾ 200 ನಡೆಗಳಲ್ಲಿ ಯಾರೂ ವಶ ಮಾಡದಿದ್ದರೆ, ಅವರವರ ಸಾಲಿನ ಕಾಳು ಅವರಿಗೇ; ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
rules.toguz: |
  ಕಜಾಕಿಸ್ತಾನ ಮತ್ತು ಕಿರ್ಗಿಸ್ತಾನದ ಆಟ. ತಲಾ ಒಂಬತ್ತು ಕಾಳಿನ ಒಂಬತ್ತು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ; ಕಣಜ ಗೆದ್ದ ಕಾಳಿಗೆ ಮಾತ್ರ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿಯ ಕಾಳು ಎತ್ತಿ, ಮೊದಲನೆಯದನ್ನು ಅದಕ್ಕೇ ಹಾಕಿ, ನಂತರ ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದು ಹಾಕಿ. ಒಂಟಿ ಕಾಳು ಒಂದು ಗುಳಿ ಮುಂದೆ ಹೋಗುತ್ತದೆ.

  *ವಶ.* ಕೊನೆಯ ಕಾಳಿನಿಂದ ಎದುರಾಳಿಯ ಗುಳಿ ಸಮಸಂಖ್ಯೆಯಾದರೆ ಅದರ ಕಾಳು ನಿಮಗೆ.

  *ತುಜ್ದಿಕ್.* ಅಲ್ಲಿ ಸರಿಯಾಗಿ ಮೂರು ಆದರೆ ಆ ಗುಳಿಯೇ ನಿಮ್ಮದು: ಅದಕ್ಕೆ ಬೀಳುವ ಪ್ರತಿ ಕಾಳೂ ನಿಮ್ಮ ಕಣಜ ಸೇರುತ್ತದೆ. ಒಬ್ಬರಿಗೆ ಒಂದೇ ತುಜ್ದಿಕ್. ಅದು ತನ್ನ ಸಾಲಿನ ಒಂಬತ್ತನೇ ಗುಳಿಯಾಗಿರಬಾರದು, ಎದುರಾಳಿಯ ತುಜ್ದಿಕ್ ಇರುವ ಸಂಖ್ಯೆಯದೂ ಆಗಿರಬಾರದು.

  *ಮುಕ್ತಾಯ.* 82 ಕಾಳಿಗೆ ಗೆಲುವು. ಬಿತ್ತಲು ಕಾಳಿಲ್ಲದಿದ್ದರೆ, ಅಥವಾ 200 ನಡೆಗಳಲ್ಲಿ ಯಾವ ಕಣಜವೂ ಬೆಳೆಯದಿದ್ದರೆ, ಅವರವರ ಸಾಲಿನ ಕಾಳು ಅವರಿಗೇ; ಹೆಚ್ಚು ಕಾಳು ಇದ್ದವರಿಗೆ ಗೆಲುವು.
rules.pallanguzhi: |
  ತಮಿಳುನಾಡಿನ ಆಟ. ಐದೈದು ಕಾಳಿನ ಏಳು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಒಂದು ಗುಳಿ ಎತ್ತಿ ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದು ಹಾಕಿ. ಕೈ ಖಾಲಿಯಾದರೆ *ಮುಂದಿನ* ಗುಳಿ ಎತ್ತಿ. ಅದು ಖಾಲಿ ಇದ್ದರೆ ನಿಲ್ಲಿ; ಅದರ ಆಚೆಯ ಗುಳಿ ನಿಮಗೆ.

  *ಕರು* 🐄. ನಾಲ್ಕು ಕಾಳಾದ ಗುಳಿ ಆಗಲೇ ಆ ಸಾಲಿನವರಿಗೆ.

  ಆಡಬೇಕಾದವರ ಬಳಿ ಕಾಳಿಲ್ಲದಾಗ ಅಥವಾ ಒಂದೇ ಕಾಳು ಉಳಿದಾಗ *ಸುತ್ತು* ಮುಗಿಯುತ್ತದೆ. ಅವರವರ ಸಾಲು ಅವರವರಿಗೆ. ಏನೂ ಸಿಗದ 20 ನಡೆಗಳ ನಂತರವೂ ನಾವು ಮುಗಿಸುತ್ತೇವೆ.

  *ಮುಂದಿನ ಸುತ್ತು.* ಗೆದ್ದ ಕಾಳಿನಿಂದ ಗುಳಿ ತುಂಬಿ. ತುಂಬಲಾಗದವು ಮುಚ್ಚುತ್ತವೆ. ಒಂದನ್ನೂ ತುಂಬಲಾಗದವರು ಸೋಲುತ್ತಾರೆ.
rules.congkak: |
  ಮಲೇಷ್ಯಾ ಮತ್ತು ಇಂಡೋನೇಷ್ಯಾದ ಆಟ. ಏಳೇಳು ಕಾಳಿನ ಏಳು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಗುಳಿ ಎತ್ತಿ ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೂ ಒಂದೊಂದು ಹಾಕಿ. ಕೊನೆಯದು ತುಂಬಿದ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಅದನ್ನು ಎತ್ತಿ ಮುಂದುವರಿಸಿ. ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ಆಡಿ*.

  *ವಶ.* ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಅದೂ ಎದುರಿನ ಗುಳಿಯೂ ನಿಮಗೆ.

  *ಮುಕ್ತಾಯ.* ಆಡಬೇಕಾದವರ ಬಳಿ ಕಾಳಿಲ್ಲದಾಗ. ಅವರವರ ಸಾಲು ಅವರವರಿಗೆ; ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು. ಮುಂದಿನ ಸುತ್ತಿನಲ್ಲಿ ತುಂಬಲಾಗದ ಗುಳಿ *ಸುಡುತ್ತದೆ* 🔥.

  ಮೊದಲು ಆಡುವವರು ಒಂದೇ ಸರದಿಯಲ್ಲಿ ಗೆಲ್ಲಬಹುದು. ನಮ್ಮ `sowings=3` ಅದನ್ನು ತಡೆಯುತ್ತದೆ.
rules.sungka: |
  ಫಿಲಿಪ್ಪೀನ್ಸಿನ ಆಟ. ಏಳೇಳು ಕಾಳಿನ ಏಳು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಗುಳಿ ಎತ್ತಿ ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೂ ಒಂದೊಂದು ಹಾಕಿ. ಕೊನೆಯದು ತುಂಬಿದ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಅದನ್ನು ಎತ್ತಿ ಮುಂದುವರಿಸಿ. ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ಆಡಿ*.

  *ವಶ.* ಎದುರು ಕಾಳಿರುವ ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಎರಡೂ ನಿಮಗೆ.

  *ಮುಕ್ತಾಯ.* ಮಣೆ ಖಾಲಿಯಾದಾಗ; ಕಾಳಿಲ್ಲದವರ ಸರದಿ ತಪ್ಪುತ್ತದೆ. ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು. ಮುಂದಿನ ಸುತ್ತಿನಲ್ಲಿ ತುಂಬಲಾಗದ ಗುಳಿ *ಸುಡುತ್ತದೆ* 🔥.

  ಮೊದಲ ಸರದಿ ತುಂಬಾ ಉದ್ದವಾಗಬಹುದು. ನಮ್ಮ `sowings=3` ಅದನ್ನು ತಡೆಯುತ್ತದೆ.
rules.mangala: |
  ಟರ್ಕಿಯ ಆಟ. ನಾಲ್ಕು ಕಾಳಿನ ಆರು ಗುಳಿಗಳು. ಕಾಳುಗಳು ಅಪ್ರದಕ್ಷಿಣವಾಗಿ ಸಾಗುತ್ತವೆ.

  *ಬಿತ್ತನೆ.* ನಿಮ್ಮ ಗುಳಿ ಎತ್ತಿ, ಒಂದು ಕಾಳನ್ನು ಅದಕ್ಕೇ ಹಾಕಿ; ಉಳಿದವು ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೂ. ಒಂಟಿ ಕಾಳು ಮುಂದೆ ಸರಿಯುತ್ತದೆ. ಕೊನೆಯದು ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ಆಡಿ*.

  *ವಶ.* ಕೊನೆಯ ಕಾಳಿನಿಂದ ಎದುರು ಸಾಲಿನ ಗುಳಿ ಸಮವಾದರೆ ಅದು ನಿಮಗೆ. ಎದುರು ಕಾಳಿರುವ ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಎರಡೂ ನಿಮಗೆ.

  *ಮುಕ್ತಾಯ.* ಒಂದು ಸಾಲು ಖಾಲಿಯಾದಾಗ. *ಉಳಿದ ಎಲ್ಲ ಕಾಳೂ ಆ ಸಾಲಿನವರಿಗೆ*; ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು.

# Hints, tips and lessons. {pit} is the move to make, and {other} another pit
hint.win:
  one: "*{pit}* ಆಡಿ: {count} ಕಾಳಿನ ಮುನ್ನಡೆಯೊಂದಿಗೆ ಆಟ ಮುಗಿಯುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {count} ಕಾಳುಗಳ ಮುನ್ನಡೆಯೊಂದಿಗೆ ಆಟ ಮುಗಿಯುತ್ತದೆ."
hint.win-round:
  one: "*{pit}* ಆಡಿ: {count} ಕಾಳಿನ ಮುನ್ನಡೆಯೊಂದಿಗೆ ಸುತ್ತು ಮುಗಿಯುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {count} ಕಾಳುಗಳ ಮುನ್ನಡೆಯೊಂದಿಗೆ ಸುತ್ತು ಮುಗಿಯುತ್ತದೆ."
hint.feed: "*{pit}* ಆಡಿ: ಎದುರಾಳಿಯ ಬಳಿ ಕಾಳಿಲ್ಲ; ನಿಯಮದಂತೆ ಇದು ಅವರಿಗೆ ಕಾಳು ಕೊಡುತ್ತದೆ."
hint.only-move: "*{pit}* ಆಡಿ: ನಿಮಗಿರುವುದು ಅದೊಂದೇ ನಡೆ."
hint.tuzdik: "*{pit}* ಆಡಿ: ಅವರ {other} ನಿಮ್ಮ *ತುಜ್ದಿಕ್* ಆಗುತ್ತದೆ; ಅಲ್ಲಿ ಬೀಳುವ ಎಲ್ಲ ಕಾಳೂ ನಿಮಗೆ."
hint.raid:
  one: "*{pit}* ಆಡಿ: ಇದು *ದಾಳಿ*. ನಿಮ್ಮ ಖಾಲಿ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು {count} ಕಾಳು ವಶ."
  other: "*{pit}* ಆಡಿ: ಇದು *ದಾಳಿ*. ನಿಮ್ಮ ಖಾಲಿ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು {count} ಕಾಳುಗಳು ವಶ."
hint.capture:
  one: "*{pit}* ಆಡಿ: {count} ಕಾಳು ವಶವಾಗುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {count} ಕಾಳುಗಳು ವಶವಾಗುತ್ತವೆ."
hint.reap:
  one: "*{pit}* ಆಡಿ: {count} ಕಾಳಿನ ವಶ ಸಿಗುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {count} ಕಾಳುಗಳ ವಶ ಸಿಗುತ್ತದೆ."
hint.second-sowing:
  one: "*{pit}* ಆಡಿ: {count} ಕಾಳಿನ ವಶ; ಮತ್ತೆ ಬಿತ್ತಿದಾಗ ಇನ್ನಷ್ಟು ಸಿಗುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {count} ಕಾಳುಗಳ ವಶ; ಮತ್ತೆ ಬಿತ್ತಿದಾಗ ಇನ್ನಷ್ಟು ಸಿಗುತ್ತದೆ."
hint.extra-move: "*{pit}* ಆಡಿ: ಕೊನೆಯ ಕಾಳು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬೀಳುತ್ತದೆ; *ಮತ್ತೆ ನಿಮ್ಮದೇ ನಡೆ*."
hint.defend:
  one: "*{pit}* ಆಡಿ: {other} ಗುಳಿಯಲ್ಲಿ {count} ಕಾಳು ಅವರ ವಶವಾಗುವ ಅಪಾಯ ತಪ್ಪುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {other} ಗುಳಿಯಲ್ಲಿ {count} ಕಾಳುಗಳು ಅವರ ವಶವಾಗುವ ಅಪಾಯ ತಪ್ಪುತ್ತದೆ."
hint.deny:
  one: "*{pit}* ಆಡಿ: ಅವರಿಗೆ ವಶ ಉಳಿಯದು. {other} ಆಡಿದರೆ ಅವರಿಗೆ {count} ಕಾಳು ಸಿಗುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: ಅವರಿಗೆ ವಶ ಉಳಿಯದು. {other} ಆಡಿದರೆ ಅವರಿಗೆ {count} ಕಾಳುಗಳು ಸಿಗುತ್ತವೆ."
hint.starve: "*{pit}* ಆಡಿ: ಅವರನ್ನು *ಉಪವಾಸ* ಕೆಡವಿ. ಅವರ ಸಾಲಿಗೆ ಕಾಳು ದಾಟದು; ನಿಮ್ಮ ಯಾವ ಗುಳಿಯೂ ಅಲ್ಲಿಗೆ ತಲುಪದು."
hint.hoard:
  one: "*{pit}* ಆಡಿ: {other} ಗುಳಿಯಲ್ಲಿ {count} ಕಾಳಿನ *ದಾಸ್ತಾನು* ಉಳಿಯುತ್ತದೆ; ಅವರ ಕಾಳು ಮೊದಲು ಮುಗಿದರೆ ಅದು ನಿಮಗೆ."
  other: "*{pit}* ಆಡಿ: {other} ಗುಳಿಯಲ್ಲಿ {count} ಕಾಳುಗಳ *ದಾಸ್ತಾನು* ಉಳಿಯುತ್ತದೆ; ಅವರ ಕಾಳು ಮೊದಲು ಮುಗಿದರೆ ಅದು ನಿಮಗೆ."
hint.keep-options: "*{pit}* ಆಡಿ: *ಆಯ್ಕೆ ಉಳಿಸಿಕೊಳ್ಳಿ*. ಅವರು ಏನೇ ಆಡಿದರೂ ನಿಮಗೆ ವಶ ಅಥವಾ ಹೆಚ್ಚುವರಿ ನಡೆ ಇದೆ."
hint.threaten:
  one: "*{pit}* ಆಡಿ: {other} ಗುಳಿಯಲ್ಲಿ {count} ಕಾಳಿನ ವಶಕ್ಕೆ ಹೊಂಚು ಹಾಕುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: {other} ಗುಳಿಯಲ್ಲಿ {count} ಕಾಳುಗಳ ವಶಕ್ಕೆ ಹೊಂಚು ಹಾಕುತ್ತದೆ."
hint.bank:
  one: "*{pit}* ಆಡಿ: ದಾರಿಯಲ್ಲಿ ನಿಮ್ಮ ಕಣಜಕ್ಕೆ {count} ಕಾಳು ಬೀಳುತ್ತದೆ."
  other: "*{pit}* ಆಡಿ: ದಾರಿಯಲ್ಲಿ ನಿಮ್ಮ ಕಣಜಕ್ಕೆ {count} ಕಾಳುಗಳು ಬೀಳುತ್ತವೆ."
hint.pasu: "*{pit}* ಆಡಿ: ಒಂದು ಗುಳಿ ತುಂಬಿ (*ಕರು*) ನಿಮಗೆ {count} ಕಾಳು ಸಿಗುತ್ತದೆ."
hint.lookahead: "*{pit}* ಆಡಿ: ಈಗ ಏನೂ ಸಿಗದು, ಆದರೆ ಇದಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ನನಗೆ ಕಾಣುತ್ತಿಲ್ಲ."
hint.next-round: "*{pit}* ಆಡಿ: ಇದು ಮುಂದಿನ ಸುತ್ತಿಗೆ ಅತ್ಯುತ್ತಮ ಆರಂಭ ಕೊಡುತ್ತದೆ."

tip.reap-both.title: ಒಮ್ಮೆಗೇ ಎರಡು ಗುಳಿಯ ವಶ
tip.reap-both.text:
  one: "ವಶದಲ್ಲಿ ಎದುರಿನ ಗುಳಿಯೂ ಸಿಗುತ್ತದೆ, ಆದ್ದರಿಂದ ಎರಡೂ ಕಡೆ ತುಂಬಿದ ಜೋಡಿಗೆ ಗುರಿ ಇಡಿ. ಇಲ್ಲಿ *{pit}* ಆಡಿದರೆ ಎರಡೂ {other} ಗುಳಿಗಳು ಸಿಗುತ್ತವೆ: {count} ಕಾಳು."
  other: "ವಶದಲ್ಲಿ ಎದುರಿನ ಗುಳಿಯೂ ಸಿಗುತ್ತದೆ, ಆದ್ದರಿಂದ ಎರಡೂ ಕಡೆ ತುಂಬಿದ ಜೋಡಿಗೆ ಗುರಿ ಇಡಿ. ಇಲ್ಲಿ *{pit}* ಆಡಿದರೆ ಎರಡೂ {other} ಗುಳಿಗಳು ಸಿಗುತ್ತವೆ: {count} ಕಾಳುಗಳು."
tip.borrow.title: ಅವರ ಕಾಳನ್ನೂ ಬಳಸಿ
tip.borrow.text:
  one: "ಸರಣಿ ಬಿತ್ತನೆ ಎದುರಾಳಿಯ ಗುಳಿಗಳನ್ನೂ ಎತ್ತುತ್ತದೆ, ಆದ್ದರಿಂದ ಮೊದಲ ಹಿಡಿಯ ಆಚೆಗೂ ಎಣಿಸಿ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯನ್ನು ಎತ್ತಿ ಮುಂದುವರಿದು {count} ಕಾಳಿನ ವಶ ತರುತ್ತದೆ."
  other: "ಸರಣಿ ಬಿತ್ತನೆ ಎದುರಾಳಿಯ ಗುಳಿಗಳನ್ನೂ ಎತ್ತುತ್ತದೆ, ಆದ್ದರಿಂದ ಮೊದಲ ಹಿಡಿಯ ಆಚೆಗೂ ಎಣಿಸಿ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯನ್ನು ಎತ್ತಿ ಮುಂದುವರಿದು {count} ಕಾಳುಗಳ ವಶ ತರುತ್ತದೆ."
tip.small-first.title: ಎರಡೂ ಬಿತ್ತನೆ ಯೋಜಿಸಿ
tip.small-first.text:
  one: "ದೊಡ್ಡ ವಶವೇ ಯಾವಾಗಲೂ ಒಳ್ಳೆಯ ಆರಂಭವಲ್ಲ. ಇಲ್ಲಿ *{pit}* ಸ್ವಲ್ಪ ಗಳಿಸಿ *{other}* ನಡೆಗೆ ದಾರಿ ಮಾಡುತ್ತದೆ: ಒಂದೇ ಸರದಿಯಲ್ಲಿ {count} ಕಾಳು, ಬೇರೆಲ್ಲ ದಾರಿಗಿಂತ ಹೆಚ್ಚು."
  other: "ದೊಡ್ಡ ವಶವೇ ಯಾವಾಗಲೂ ಒಳ್ಳೆಯ ಆರಂಭವಲ್ಲ. ಇಲ್ಲಿ *{pit}* ಸ್ವಲ್ಪ ಗಳಿಸಿ *{other}* ನಡೆಗೆ ದಾರಿ ಮಾಡುತ್ತದೆ: ಒಂದೇ ಸರದಿಯಲ್ಲಿ {count} ಕಾಳುಗಳು, ಬೇರೆಲ್ಲ ದಾರಿಗಿಂತ ಹೆಚ್ಚು."
tip.leave-nothing.title: ಏನನ್ನೂ ಬಿಟ್ಟುಕೊಡಬೇಡಿ
tip.leave-nothing.text:
  one: "ವಶ ಸಿಗದಿದ್ದಾಗ ಏನು ಉಳಿಸುತ್ತೀರಿ ಎಂದು ನೋಡಿ. {other} ಆಡಿದರೆ ಎದುರಾಳಿಗೆ {count} ಕಾಳಿನ ವಶ. *{pit}* ಆಡಿದರೆ ಏನೂ ಇಲ್ಲ."
  other: "ವಶ ಸಿಗದಿದ್ದಾಗ ಏನು ಉಳಿಸುತ್ತೀರಿ ಎಂದು ನೋಡಿ. {other} ಆಡಿದರೆ ಎದುರಾಳಿಗೆ {count} ಕಾಳುಗಳ ವಶ. *{pit}* ಆಡಿದರೆ ಏನೂ ಇಲ್ಲ."
tip.hoard.title: ದಾಸ್ತಾನು ಮಾಡಿ
tip.hoard.text:
  one: "ಒಂದು ಗುಳಿಯನ್ನು ಬೆಳೆಯಲು ಬಿಡಿ. ಎದುರಾಳಿಯ ಕಾಳು ಮೊದಲು ಮುಗಿದರೆ ಅದೆಲ್ಲ ನಿಮಗೆ. ಇಲ್ಲಿ *{pit}* ಗೆಲ್ಲುತ್ತದೆ; {other} ಗುಳಿಯ {count} ಕಾಳನ್ನು ಬಿತ್ತಿದರೆ ಸೋಲು."
  other: "ಒಂದು ಗುಳಿಯನ್ನು ಬೆಳೆಯಲು ಬಿಡಿ. ಎದುರಾಳಿಯ ಕಾಳು ಮೊದಲು ಮುಗಿದರೆ ಅದೆಲ್ಲ ನಿಮಗೆ. ಇಲ್ಲಿ *{pit}* ಗೆಲ್ಲುತ್ತದೆ; {other} ಗುಳಿಯ {count} ಕಾಳುಗಳನ್ನು ಬಿತ್ತಿದರೆ ಸೋಲು."
tip.raid.title: ದಾಳಿ ಮಾಡಿ
tip.raid.text:
  one: "ತುಂಬಿದ ಗುಳಿಯ ಎದುರಿನ ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಕೊನೆಯ ಕಾಳು ಬೀಳಿಸಿ. ಇಲ್ಲಿ *{pit}* ನಿಮ್ಮ ಖಾಲಿ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು {count} ಕಾಳು ವಶ."
  other: "ತುಂಬಿದ ಗುಳಿಯ ಎದುರಿನ ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಗೆ ಕೊನೆಯ ಕಾಳು ಬೀಳಿಸಿ. ಇಲ್ಲಿ *{pit}* ನಿಮ್ಮ ಖಾಲಿ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು {count} ಕಾಳುಗಳು ವಶ."
tip.keep-options.title: ಆಯ್ಕೆ ಉಳಿಸಿಕೊಳ್ಳಿ
tip.keep-options.text: ಚದುರಂಗದಂತೆ, ಪ್ರತಿ ನಡೆಗೂ ಒಳ್ಳೆಯ ಉತ್ತರ ಸಿದ್ಧವಿರಲಿ. *{pit}* ಆಡಿದ ಮೇಲೆ ಎದುರಾಳಿ ಏನೇ ಆಡಿದರೂ ನಿಮಗೆ ವಶ ಸಿಗುತ್ತದೆ; ಬೇರೆ ಯಾವ ನಡೆಯೂ ಗೆಲ್ಲದು.
tip.starve.title: ಉಪವಾಸ ಕೆಡವಿ
tip.starve.text: ಯಾವ ಗುಳಿಯೂ ನಿಮ್ಮ ಕಣಜ ದಾಟುವಷ್ಟು ತುಂಬದಿರಲಿ. ಎದುರಾಳಿಗೆ ಏನೂ ಹೋಗದು; ಸರಿಯಾದ ಎಣಿಕೆಗೆ ಹೆಚ್ಚುವರಿ ನಡೆ ಸಿಗುತ್ತದೆ. ಇಲ್ಲಿ *{pit}* ಹಾಗೆ ಮಾಡಿ ಗೆಲ್ಲುತ್ತದೆ; {other} ಒಂದು ಗುಳಿಯನ್ನು ಹೆಚ್ಚು ತುಂಬಿ ಸೋಲುತ್ತದೆ.
tip.ride.title: ಸರಣಿಯ ಲಾಭ ಪಡೆಯಿರಿ
tip.ride.text: ಕಾಳಿರುವ ಗುಳಿಗೆ ಬಿದ್ದರೆ ಬಿತ್ತನೆ ಮುಂದುವರಿಯುತ್ತದೆ; ನಿಮ್ಮ ಕಣಜದಲ್ಲಿ ಮುಗಿಯುವ ಸರಣಿ ಹುಡುಕಿ. ಇಲ್ಲಿ *{pit}* ನಡೆ {other} ಗುಳಿಗೆ ಬಿದ್ದು, ಅದನ್ನು ಎತ್ತಿ, ಕಣಜದಲ್ಲಿ ಮುಗಿದು ಇನ್ನೊಂದು ನಡೆ ಕೊಡುತ್ತದೆ.
tip.chain.title: ಸಾಲುಸಾಲಾಗಿ ವಶಪಡಿಸಿಕೊಳ್ಳಿ
tip.chain.text:
  one: "ಒಂದು ಅಥವಾ ಎರಡು ಕಾಳಿರುವ ಅವರ ಅಕ್ಕಪಕ್ಕದ ಗುಳಿಗಳನ್ನು ಹುಡುಕಿ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು ಒಮ್ಮೆಗೇ ಮೂರು ಗುಳಿ ಗೆಲ್ಲುತ್ತದೆ: {count} ಕಾಳು."
  other: "ಒಂದು ಅಥವಾ ಎರಡು ಕಾಳಿರುವ ಅವರ ಅಕ್ಕಪಕ್ಕದ ಗುಳಿಗಳನ್ನು ಹುಡುಕಿ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು ಒಮ್ಮೆಗೇ ಮೂರು ಗುಳಿ ಗೆಲ್ಲುತ್ತದೆ: {count} ಕಾಳುಗಳು."
tip.guard.title: ಒಂದು, ಎರಡು ಕಾಳಿನ ಗುಳಿ ಕಾಯಿರಿ
tip.guard.text:
  one: "ಒಂದು ಅಥವಾ ಎರಡು ಕಾಳಿರುವ ನಿಮ್ಮ ಗುಳಿಗೆ ಅಪಾಯವಿದೆ. ಇಲ್ಲಿ ಅವರ {other} ನಿಮ್ಮ {pit} ಗುಳಿಗೆ ಬಿದ್ದು {count} ಕಾಳನ್ನು ಗೆಲ್ಲಲು ಸಿದ್ಧವಿದೆ. ಮೊದಲೇ *{pit}* ಆಡಿದರೆ ಅವರಿಗೆ ಏನೂ ಸಿಗದು."
  other: "ಒಂದು ಅಥವಾ ಎರಡು ಕಾಳಿರುವ ನಿಮ್ಮ ಗುಳಿಗೆ ಅಪಾಯವಿದೆ. ಇಲ್ಲಿ ಅವರ {other} ನಿಮ್ಮ {pit} ಗುಳಿಗೆ ಬಿದ್ದು {count} ಕಾಳುಗಳನ್ನು ಗೆಲ್ಲಲು ಸಿದ್ಧವಿದೆ. ಮೊದಲೇ *{pit}* ಆಡಿದರೆ ಅವರಿಗೆ ಏನೂ ಸಿಗದು."
tip.make-even.title: ಬೆಸ ಗುಳಿಗಳನ್ನು ಬೇಟೆಯಾಡಿ
tip.make-even.text:
  one: "ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳು ಬೆಸ ಗುಳಿಯನ್ನು ಸಮ ಮಾಡಿದರೆ ಅದು ವಶ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು {count} ಕಾಳನ್ನು ಗೆಲ್ಲುತ್ತದೆ."
  other: "ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳು ಬೆಸ ಗುಳಿಯನ್ನು ಸಮ ಮಾಡಿದರೆ ಅದು ವಶ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು {count} ಕಾಳುಗಳನ್ನು ಗೆಲ್ಲುತ್ತದೆ."
tip.tuzdik.title: ತುಜ್ದಿಕ್ ಗೆಲ್ಲಿರಿ
tip.tuzdik.text: "ಎರಡು ಕಾಳಿರುವ ಅವರ ಗುಳಿಯಲ್ಲಿ ಮುಗಿಸಿದರೆ, ಅದು ಆಟದ ಕೊನೆಯವರೆಗೂ ನಿಮಗೆ ಕಾಳು ತರುತ್ತದೆ. ಇಲ್ಲಿ *{pit}* ಅವರ {other} ಗುಳಿಯನ್ನು ನಿಮ್ಮ ತುಜ್ದಿಕ್ ಮಾಡುತ್ತದೆ: ಅಲ್ಲಿ ಬೀಳುವ ಪ್ರತಿ ಕಾಳೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೆ."
tip.calve.title: "ಕರು ಯಾರದು ನೋಡಿ"
tip.calve.text: "ಮೂರು ಕಾಳಿನ ಗುಳಿಗೆ ಇನ್ನೊಂದು ಬಿದ್ದರೆ ಕರು; ಅದು ಆ ಸಾಲಿನವರಿಗೆ. ಇಲ್ಲಿ *{pit}* ನಿಮಗೆ ಕರು ತರುತ್ತದೆ, ಆದರೆ {other} ಎದುರಾಳಿಗೆ ನಾಲ್ಕು ಕಾಳು ಕೊಡುತ್ತದೆ."
tip.run-out.title: "ಮೊದಲು ಖಾಲಿ ಮಾಡಿ"
tip.run-out.text: "ತಮ್ಮ ಸಾಲು ಖಾಲಿ ಮಾಡಿದವರಿಗೆ ಇನ್ನೊಂದು ಸಾಲು ಸಿಗುತ್ತದೆ. ಇಲ್ಲಿ *{pit}* ಇನ್ನೊಂದು ನಡೆ ತರುತ್ತದೆ; ನಂತರ {other} ವಶ ಮಾಡಿ ನಿಮ್ಮ ಸಾಲನ್ನು ಖಾಲಿ ಮಾಡುತ್ತದೆ. ಉಳಿದ {count} ಕಾಳೂ ನಿಮಗೇ."

lesson.sow.ask: "ಒಬ್ಬೊಬ್ಬರಿಗೆ ಒಂದು ಸಾಲು ಗುಳಿಗಳು ಮತ್ತು ಒಂದು ಕಣಜ. ಹೆಚ್ಚು ಕಾಳು ಕೂಡಿಸಿದವರಿಗೆ ಗೆಲುವು. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಸಾಲಿನ ಗುಳಿ ಆರಿಸಿ: ಅದರ ಕಾಳುಗಳು ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ನಿಮ್ಮ ಕಣಜಕ್ಕೂ ಒಂದೊಂದಾಗಿ ಬೀಳುತ್ತವೆ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.sow.wrong: ಅದೂ ಒಳ್ಳೆಯ ನಡೆಯೇ, ಆದರೆ ನಿಮ್ಮ ಕಣಜದ ಪಕ್ಕದ *{pit}* ಗುಳಿಯಿಂದ ಆರಂಭಿಸಿ.
lesson.sow.done: ಒಂದು ಕಾಳು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬಿತ್ತು; ಅಲ್ಲಿ ಅದು ಸುರಕ್ಷಿತ. ಇನ್ನೊಂದು ಎದುರಾಳಿಯ ಸಾಲಿಗೆ ಹೋಯಿತು.
lesson.extra-move.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ಈಗ ಒಂದು ತಂತ್ರ: *ಕೊನೆಯ* ಕಾಳು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ನಿಮ್ಮದೇ ನಡೆ*. ಯಾವ ಗುಳಿಯಲ್ಲಿ ಸರಿಯಾಗಿ ಅಷ್ಟೇ ಕಾಳಿದೆ?"
lesson.extra-move.wrong: "ಕೊನೆಯ ಕಾಳು ಸರಿಯಾಗಿ ಕಣಜಕ್ಕೇ ಬೀಳಬೇಕು. ಕಾಳಿಗೊಂದು ಹೆಜ್ಜೆ ಎಣಿಸಿ: *{pit}* ಗುಳಿಯಲ್ಲಿ ಎರಡು ಕಾಳಿವೆ, ಕಣಜ ಎರಡು ಹೆಜ್ಜೆ ದೂರ."
lesson.extra-move.done: ಸರಿಯಾಗಿ ಕಣಜಕ್ಕೇ ಬಿತ್ತು; ಮತ್ತೆ ನಿಮ್ಮದೇ ಸರದಿ!
lesson.capture.ask: ಕೊನೆಯ ಕಾಳು *ನಿಮ್ಮ ಸಾಲಿನ ಖಾಲಿ ಗುಳಿಗೆ* ಬಿದ್ದರೆ, ಅದೂ ಎದುರಿನ ಎಲ್ಲ ಕಾಳೂ ನಿಮ್ಮ *ವಶ*. ಈಗಷ್ಟೇ ಒಂದು ಗುಳಿ ಖಾಲಿ ಮಾಡಿದಿರಿ. ಅಲ್ಲಿ ಮುಗಿಸಬಲ್ಲಿರಾ?
lesson.capture.wrong: ನಾಲ್ಕು ಕಾಳಿನ ಎದುರಿರುವ ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿ ಹುಡುಕಿ, ಅಲ್ಲಿಂದ ಹಿಂದಕ್ಕೆ ಎಣಿಸಿ. *{pit}* ಸರಿಯಾಗಿ ಅಲ್ಲೇ ಮುಗಿಯುತ್ತದೆ.
lesson.capture.done: ವಶವಾಯಿತು! ನಿಮ್ಮ ಕಾಳೂ ಎದುರಿನ ನಾಲ್ಕೂ ನಿಮ್ಮ ಕಣಜ ಸೇರುತ್ತವೆ.
lesson.ending.ask: ಎದುರಾಳಿ ಆಡಿದರು; ಅವರ ಒಂದೇ ಗುಳಿಯಲ್ಲಿ ಕಾಳಿದೆ. ಯಾವುದೇ ಸಾಲು ಖಾಲಿಯಾದಾಗ ಆಟ *ಮುಗಿಯುತ್ತದೆ*; ನಿಮ್ಮ ಸಾಲಿನಲ್ಲಿ ಉಳಿದದ್ದು ನಿಮಗೇ. ಅವರ ಕೊನೆಯ ಕಾಳುಗಳನ್ನು ವಶಪಡಿಸಿಕೊಳ್ಳಿ.
lesson.ending.wrong: ಅವರ ಕೊನೆಯ ಕಾಳುಗಳು ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಯ ಎದುರಿವೆ. *{pit}* ಗುಳಿಯ ಒಂಟಿ ಕಾಳು ಅಲ್ಲಿಗೇ ಬೀಳುತ್ತದೆ.
lesson.ending.done: ಅವರ ಸಾಲು ಖಾಲಿ, ಆದ್ದರಿಂದ ನಿಮ್ಮ ಸಾಲಿನ ಕಾಳೂ ನಿಮಗೇ. ನೀವು ಗೆದ್ದಿರಿ, 32–16! ಕಲಾ ಆಟ ಇಷ್ಟೇ.
lesson.stop.ask: "ಒಬ್ಬೊಬ್ಬರಿಗೆ ಒಂದು ಸಾಲು ಗುಳಿಗಳು. ಹೆಚ್ಚು ಕಾಳು ಗಳಿಸಿದವರು ಸುತ್ತು ಗೆಲ್ಲುತ್ತಾರೆ. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಸಾಲಿನ ಗುಳಿ ಆರಿಸಿ: ಅದರ ಕಾಳುಗಳು ಎರಡೂ ಸಾಲಿನ ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದಾಗಿ ಬೀಳುತ್ತವೆ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.stop.wrong: ಅಂತಹ ನಡೆಗಳನ್ನು ಮುಂದೆ ನೋಡೋಣ. *{pit}* ಗುಳಿಯಿಂದ ಆರಂಭಿಸಿ, ಅದರ ಮೂರು ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತವೆ ನೋಡಿ.
lesson.stop.done: ಮೂರು ಕಾಳು, ಮೂರು ಗುಳಿ. *ಮುಂದಿನ* ಗುಳಿ ಖಾಲಿ ಇತ್ತು, ಆದ್ದರಿಂದ ಬಿತ್ತನೆ ನಿಂತಿತು.
lesson.relay.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ಕೊನೆಯ ಕಾಳಿನ *ಮುಂದಿನ* ಗುಳಿಯಲ್ಲಿ ಕಾಳಿದ್ದರೆ ಅವನ್ನು ಎತ್ತಿ ಬಿತ್ತುತ್ತಾ ಹೋಗಿ: ಇದು *ಸರಣಿ ಬಿತ್ತನೆ*. ಯಾವ ಗುಳಿಯಿಂದ ಇದು ಆರಂಭವಾಗುತ್ತದೆ?"
lesson.relay.wrong: ಅಲ್ಲಿ ಕೊನೆಯ ಕಾಳಿನ ಮುಂದಿನ ಗುಳಿ ಖಾಲಿ, ಆದ್ದರಿಂದ ನಿಲ್ಲುತ್ತೀರಿ. *{pit}* ಕಾಳಿರುವ ಗುಳಿಯ ಹಿಂದೆಯೇ ಮುಗಿಯುತ್ತದೆ.
lesson.relay.done: ಸರಣಿ ಬಿತ್ತನೆ! ಮುಂದಿನ ಗುಳಿಯನ್ನು ಎತ್ತಿ ಖಾಲಿ ಗುಳಿಯವರೆಗೆ ಸಾಗಿದಿರಿ. ಸರಣಿ ಎರಡೂ ಸಾಲಿನಿಂದ ಎತ್ತುತ್ತದೆ, ಮಣೆಯನ್ನು ಹಲವು ಬಾರಿ ಸುತ್ತಬಹುದು.
lesson.reap.ask: ಎದುರಾಳಿ ಆಡಿದರು. ಈಗ ಕಾಳು ಗೆಲ್ಲೋಣ. ಬಿತ್ತನೆ ನಿಂತಾಗ *ಖಾಲಿ ಗುಳಿಯ ಆಚೆಯ ಗುಳಿ* ನೋಡಿ. ಅಲ್ಲಿ ಕಾಳಿದ್ದರೆ ಅವೂ ಎದುರಿನವೂ ನಿಮ್ಮ *ವಶ*. ಹೀಗೆ ನಿಲ್ಲುವುದೇ *ಸಾದ*. ವಶ ತರುವ ಗುಳಿ ಹುಡುಕಿ.
lesson.reap.wrong: "ಈ ಕ್ರಮ ಬೇಕು: ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳು, ಒಂದು ಖಾಲಿ ಗುಳಿ, ನಂತರ ಕಾಳಿರುವ ಗುಳಿ. *{pit}* ಆಡಿದರೆ ಹಾಗಾಗುತ್ತದೆ."
lesson.reap.done: ಖಾಲಿ ಗುಳಿಯ ಆಚೆಯ ಗುಳಿಯೂ ಅದರ ಎದುರಿನದೂ ನಿಮ್ಮ ವಶ. ಆ ಕಾಳುಗಳು ನಿಮ್ಮ ಕಣಜ ಸೇರುತ್ತವೆ.
lesson.second-sowing.ask: ವಶದಿಂದ *ಎರಡನೇ ಬಿತ್ತನೆ* ಸಿಗುತ್ತದೆ; ಇನ್ನೂ ನಿಮ್ಮದೇ ಸರದಿ. ಮತ್ತೆ ವಶ ಮಾಡಬಲ್ಲಿರಾ?
lesson.second-sowing.wrong: "ಅದೇ ಕ್ರಮ ಹುಡುಕಿ: ಕೊನೆಯ ಕಾಳು, ಒಂದು ಖಾಲಿ ಗುಳಿ, ನಂತರ ಕಾಳುಗಳು. *{pit}* ಆಡಿದರೆ ಹಾಗಾಗುತ್ತದೆ."
lesson.second-sowing.done: ಇನ್ನೂ ಐದು ಕಾಳು! ಒಂದು ಸರದಿಗೆ ಎರಡೇ ಬಿತ್ತನೆ, ಆದ್ದರಿಂದ ಈಗ ಎದುರಾಳಿಯ ಸರದಿ.
lesson.twigs.ask: ಎದುರಾಳಿ ಆಡಿದರು. ಮಣೆಯಲ್ಲಿ ಒಂದೇ ಕಾಳು ಉಳಿದಾಗ ಅಥವಾ ಏನೂ ಉಳಿಯದಾಗ *ಸುತ್ತು ಮುಗಿಯುತ್ತದೆ*. ಇನ್ನೊಮ್ಮೆ ವಶ ಮಾಡಿ ಮುಗಿಸಿ.
lesson.twigs.wrong: ಹಾಗೆ ಆಡಿದರೆ ಮಣೆಯಲ್ಲಿ ಹೆಚ್ಚು ಕಾಳು ಉಳಿಯುತ್ತದೆ. *{pit}* ಆಡಿದರೆ ಇನ್ನೂ ತುಂಬಿರುವ ಎರಡು ಗುಳಿಗಳು ಸಿಗುತ್ತವೆ.
lesson.twigs.done: ಸುತ್ತು ನಿಮ್ಮದು, 44–26! ಇಬ್ಬರೂ ತಮ್ಮ ಕಣಜದಿಂದ ಗುಳಿಗೆ ಐದರಂತೆ ಕಾಳು ತುಂಬುತ್ತಾರೆ. ಎದುರಾಳಿಗೆ ಎರಡು ಗುಳಿ ತುಂಬಲು ಆಗದು, ಆದ್ದರಿಂದ ಈ ಸುತ್ತಿಗೆ ಅವಕ್ಕೆ *ಕಡ್ಡಿ* ಇಟ್ಟು ಮುಚ್ಚುತ್ತಾರೆ. ಒಂದು ಗುಳಿಯನ್ನೂ ತುಂಬಲಾಗದವರು ಆಟ ಸೋಲುತ್ತಾರೆ.
lesson.avalanche-sow.ask: "ನಿಮ್ಮ ಕಣಜದಲ್ಲಿ ಹೆಚ್ಚು ಕಾಳು ಕೂಡಿಸಿ. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಸಾಲಿನ ಗುಳಿ ಆರಿಸಿ: ಕಾಳುಗಳು ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ಕಣಜಕ್ಕೂ ಒಂದೊಂದಾಗಿ ಬೀಳುತ್ತವೆ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.avalanche-sow.wrong: "ಅಂತಹ ನಡೆಗಳನ್ನು ಮುಂದೆ ನೋಡೋಣ. *{pit}* ಆಡಿ, ಅದರ ಐದು ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತವೆ ನೋಡಿ."
lesson.avalanche-sow.done: "ಒಂದು ಕಾಳು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬಿತ್ತು; ಅಲ್ಲಿ ಅದು ಸುರಕ್ಷಿತ. ಕೊನೆಯದು *ಖಾಲಿ* ಗುಳಿಗೆ ಬಿತ್ತು; ಅಲ್ಲಿಗೆ ನಿಮ್ಮ ಸರದಿ ಮುಗಿಯಿತು."
lesson.avalanche-relay.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ಕೊನೆಯ ಕಾಳು *ಬೇರೆ ಕಾಳುಗಳ ಮೇಲೆ* ಬಿದ್ದರೆ ಎಲ್ಲವನ್ನೂ ಎತ್ತಿ ಬಿತ್ತುತ್ತಾ ಹೋಗಿ: ಇದು *ಸರಣಿ ಬಿತ್ತನೆ*. ಯಾವ ಗುಳಿಯಿಂದ ಇದು ಆರಂಭವಾಗುತ್ತದೆ?"
lesson.avalanche-relay.wrong: "ಕೊನೆಯ ಕಾಳು ಯಾವುದೇ ಸಾಲಿನ ಕಾಳಿರುವ ಗುಳಿಗೆ ಬೀಳಬೇಕು. *{pit}* ಗುಳಿಯ ಮೂರು ಕಾಳು ಸರಿಯಾಗಿ ಎದುರಾಳಿಯ ಸಾಲು ತಲುಪುತ್ತವೆ."
lesson.avalanche-relay.done: ಸರಣಿ ಬಿತ್ತನೆ! ಎದುರಾಳಿಯ ಗುಳಿಯನ್ನು ಎತ್ತಿ ಖಾಲಿ ಗುಳಿಯವರೆಗೆ ಸಾಗಿದಿರಿ. ಸರಣಿ ಮಣೆಯನ್ನು ಹಲವು ಬಾರಿ ಸುತ್ತಬಹುದು.
lesson.avalanche-store.ask: "ಎದುರಾಳಿ ಆಡಿದರು. *ಕೊನೆಯ* ಕಾಳು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ನಿಮ್ಮದೇ ನಡೆ*. ಯಾವ ಗುಳಿಯಲ್ಲಿ ಸರಿಯಾಗಿ ಅಷ್ಟೇ ಕಾಳಿದೆ?"
lesson.avalanche-store.wrong: "ಕಾಳಿಗೊಂದು ಹೆಜ್ಜೆ ಎಣಿಸಿ: *{pit}* ಗುಳಿಯಲ್ಲಿ ಮೂರು ಕಾಳಿವೆ, ಕಣಜ ಮೂರು ಹೆಜ್ಜೆ ದೂರ."
lesson.avalanche-store.done: ಸರಿಯಾಗಿ ಕಣಜಕ್ಕೇ ಬಿತ್ತು; ಮತ್ತೆ ನಿಮ್ಮದೇ ಸರದಿ!
lesson.avalanche-ending.ask: "ಯಾವುದೇ ಸಾಲು ಖಾಲಿಯಾದಾಗ ಆಟ *ಮುಗಿಯುತ್ತದೆ*; ಅವರವರ ಸಾಲಿನಲ್ಲಿ ಉಳಿದದ್ದು ಅವರಿಗೇ. ನೀವು ಮುಂದಿದ್ದೀರಿ. ಒಂದೇ ನಡೆಯಲ್ಲಿ ನಿಮ್ಮ ಸಾಲು ಖಾಲಿ ಮಾಡಿ."
lesson.avalanche-ending.wrong: "ಹಾಗಾದರೆ ನಿಮ್ಮ ಸಾಲಿನಲ್ಲಿ ಒಂದು ಕಾಳು ಉಳಿಯುತ್ತದೆ. *{pit}* ಗುಳಿಯ ಕಾಳು ಮುಂದಿನ ಗುಳಿಗೆ ಬಿದ್ದು, ಸರಣಿ ಎಲ್ಲವನ್ನೂ ಒಯ್ಯುತ್ತದೆ."
lesson.avalanche-ending.done: ನಿಮ್ಮ ಸಾಲು ಖಾಲಿ; ಎದುರಾಳಿಯ ಸಾಲಿನದು ಅವರಿಗೇ. ನೀವು ಗೆದ್ದಿರಿ, 25–23! ಅವಲಾಂಚ್ ಆಟ ಇಷ್ಟೇ.
lesson.oware-sow.ask: "ಗೆಲ್ಲಲು 25 ಕಾಳು ಬೇಕು. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಸಾಲಿನ ಗುಳಿ ಆರಿಸಿ: ಕಾಳುಗಳು ಎರಡೂ ಸಾಲಿನ ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ ಒಂದೊಂದಾಗಿ ಬೀಳುತ್ತವೆ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.oware-sow.wrong: "ಅಂತಹ ನಡೆಗಳನ್ನು ಮುಂದೆ ನೋಡೋಣ. *{pit}* ಆಡಿ, ಅದರ ಮೂರು ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತವೆ ನೋಡಿ."
lesson.oware-sow.done: "ಮೂರೂ ಎದುರಾಳಿಯ ಸಾಲಿಗೆ ಹೋದವು. ಕಣಜಕ್ಕೆ ಬಿತ್ತುವುದಿಲ್ಲ: ಅಲ್ಲಿರುವುದು ವಶವಾದ ಕಾಳು ಮಾತ್ರ."
lesson.oware-capture.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳಿನಿಂದ ಅವರ ಗುಳಿಯಲ್ಲಿ *ಎರಡು ಅಥವಾ ಮೂರು* ಆದರೆ ಅದು ನಿಮ್ಮ *ವಶ*. ಯಾವ ಗುಳಿಯಿಂದ ಇದು ಸಾಧ್ಯ?"
lesson.oware-capture.wrong: "ಕೊನೆಯ ಕಾಳು ಅವರ ಸಾಲಿನ ಒಂದು ಅಥವಾ ಎರಡು ಕಾಳಿನ ಮೇಲೆ ಬೀಳಬೇಕು. *{pit}* ಗುಳಿಯ ನಾಲ್ಕು ಕಾಳು ಅವರ ಎರಡರ ಗುಳಿಯಲ್ಲಿ ಮುಗಿಯುತ್ತವೆ."
lesson.oware-capture.done: ನಿಮ್ಮ ಕಾಳು ಸೇರಿ ಮೂರಾಯಿತು; ಮೂರೂ ನಿಮ್ಮ ಕಣಜ ಸೇರುತ್ತವೆ.
lesson.oware-chain.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ಅವರ ಸಾಲಿನಲ್ಲಿ *ಅದರ ಹಿಂದಿನ* ಗುಳಿಗಳಲ್ಲೂ ಎರಡು ಅಥವಾ ಮೂರಿದ್ದರೆ ಅವೂ ವಶ. ಒಮ್ಮೆಗೇ ಎರಡು ಗುಳಿ ಪಡೆಯಿರಿ."
lesson.oware-chain.wrong: "ಅಕ್ಕಪಕ್ಕದಲ್ಲಿರುವ ಅವರ ಎರಡು ಒಂಟಿ ಕಾಳು ನೋಡಿ. *{pit}* ಗುಳಿಯ ಐದು ಕಾಳು ಎರಡನ್ನೂ ಎರಡೆರಡಾಗಿಸುತ್ತವೆ."
lesson.oware-chain.done: "ಒಮ್ಮೆಗೇ ಎರಡು ಗುಳಿ! ಆದರೆ ಅವರನ್ನು ಬರಿದು ಮಾಡುವಂತಿಲ್ಲ: ಅವರ *ಎಲ್ಲ* ಕಾಳು ಪಡೆಯುವ ನಡೆಗೆ ಏನೂ ಸಿಗದು; ಅವರ ಸಾಲು ಖಾಲಿಯಿದ್ದರೆ ಅಲ್ಲಿಗೆ ಬಿತ್ತಲೇಬೇಕು."
lesson.oware-ending.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮಲ್ಲಿ 22 ಕಾಳಿವೆ; *25 ಆದರೆ ಗೆಲುವು*. ವಶಪಡಿಸುವ ನಡೆ ಹುಡುಕಿ."
lesson.oware-ending.wrong: "ಅವರ ಎರಡರ ಗುಳಿಗೆ ಇನ್ನೊಂದು ಕಾಳು ಬೇಕು; ಅದು ನಿಮ್ಮ ಕೊನೆಯದಾಗಿರಬೇಕು. *{pit}* ಸರಿಯಾಗಿ ಅಲ್ಲೇ ಮುಗಿಯುತ್ತದೆ."
lesson.oware-ending.done: ಈಗ 25, ಅರ್ಧಕ್ಕಿಂತ ಹೆಚ್ಚು. ನೀವು ಗೆದ್ದಿರಿ! ಇನ್ನು ನೀವು ಒವಾರೆ ಆಡಬಲ್ಲಿರಿ.
lesson.toguz-sow.ask: "ಗೆಲ್ಲಲು 82 ಕಾಳು ಬೇಕು. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಗುಳಿ ಆರಿಸಿ: *ಮೊದಲ* ಕಾಳು ಅದರಲ್ಲೇ, ಉಳಿದವು ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.toguz-sow.wrong: "ಅಂತಹ ನಡೆಗಳನ್ನು ಮುಂದೆ ನೋಡೋಣ. *{pit}* ಆಡಿ, ಅದರ ನಾಲ್ಕು ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತವೆ ನೋಡಿ."
lesson.toguz-sow.done: "ಒಂದು ಕಾಳು ಉಳಿಯಿತು, ಮೂರು ಮುಂದೆ ಹೋದವು. *ಒಂಟಿ* ಕಾಳು ಮುಂದಿನ ಗುಳಿಗೆ ಸರಿಯುತ್ತದೆ. ಕಣಜಕ್ಕೆ ಬಿತ್ತುವುದಿಲ್ಲ."
lesson.toguz-capture.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳಿನಿಂದ ಅವರ ಗುಳಿ *ಸಮ* ಸಂಖ್ಯೆಯಾದರೆ ಅದು ನಿಮ್ಮ *ವಶ*. ಯಾವ ಗುಳಿಯಿಂದ ಇದು ಸಾಧ್ಯ?"
lesson.toguz-capture.wrong: "ಕೊನೆಯ ಕಾಳು ಅವರ ಬೆಸ ಸಂಖ್ಯೆಯ ಗುಳಿಗೆ ಬೀಳಬೇಕು. *{pit}* ಗುಳಿಯ ಐದು ಕಾಳು ಅವರ ಐದರ ಗುಳಿಯಲ್ಲಿ ಮುಗಿಯುತ್ತವೆ."
lesson.toguz-capture.done: ನಿಮ್ಮ ಕಾಳು ಸೇರಿ ಆರಾಯಿತು; ಆರೂ ನಿಮ್ಮ ಕಣಜ ಸೇರುತ್ತವೆ.
lesson.toguz-tuzdik.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳಿನಿಂದ ಅವರ ಗುಳಿಯಲ್ಲಿ ಸರಿಯಾಗಿ *ಮೂರು* ಆದರೆ ಅದು ನಿಮ್ಮ *ತುಜ್ದಿಕ್*. ಮಾಡಬಲ್ಲಿರಾ?"
lesson.toguz-tuzdik.wrong: "ಅವರ ಸಾಲಿನಲ್ಲಿ ಎರಡು ಕಾಳಿನ ಗುಳಿ ಹುಡುಕಿ. *{pit}* ಗುಳಿಯ ಒಂಟಿ ಕಾಳು ಒಂದೇ ಹೆಜ್ಜೆಯಲ್ಲಿ ಅಲ್ಲಿಗೆ ಬೀಳುತ್ತದೆ."
lesson.toguz-tuzdik.done: ತುಜ್ದಿಕ್! ಅದರ ಮೂರು ಕಾಳೂ, ಮುಂದೆ ಅಲ್ಲಿ ಬೀಳುವ ಎಲ್ಲವೂ ನಿಮಗೆ. ಒಂದೇ ತುಜ್ದಿಕ್ ಇರಬಹುದು; ಅವರ ಒಂಬತ್ತನೇ ಗುಳಿ ಆಗದು.
lesson.toguz-ending.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮಲ್ಲಿ 81 ಕಾಳಿವೆ; *82 ಆದರೆ ಗೆಲುವು*. ನಿಮ್ಮ ತುಜ್ದಿಕ್‌ಗೆ ಒಂದು ಕಾಳು ಹಾಕಿ."
lesson.toguz-ending.wrong: "ಅದು ತುಜ್ದಿಕ್ ತಲುಪದು. ಅವರ ಸಾಲು ತಲುಪುವಷ್ಟು ಕಾಳಿರುವುದು *{pit}* ಗುಳಿಯಲ್ಲಿ ಮಾತ್ರ."
lesson.toguz-ending.done: ತುಜ್ದಿಕ್ ಆ ಕಾಳನ್ನು ನಿಮ್ಮ ಕಣಜಕ್ಕೆ ಕಳಿಸಿತು. ಈಗ 82; ನೀವು ಗೆದ್ದಿರಿ! ಇನ್ನು ನೀವು ತೊಗುಜ್ ಕುಮಲಕ್ ಆಡಬಲ್ಲಿರಿ.
lesson.pasu.ask: "ಎದುರಾಳಿ ಆಡಿದರು. *ನಾಲ್ಕು* ಕಾಳಾದ ಗುಳಿ *ಕರು*; ಅದು ಆ ಸಾಲಿನವರಿಗೆ. ನಿಮ್ಮ ಸಾಲಿನಲ್ಲಿ ಒಂದು ಕರು ಮಾಡಿ."
lesson.pasu.wrong: "ನಿಮ್ಮ ಮೂರರ ಗುಳಿಗೆ ಇನ್ನೊಂದು ಕಾಳು ಬೇಕು. *{pit}* ದಾರಿಯಲ್ಲಿ ಅಲ್ಲಿ ಒಂದು ಹಾಕುತ್ತದೆ."
lesson.pasu.done: "ಕರು! ಅದರ ನಾಲ್ಕು ಕಾಳು ನಿಮ್ಮ ಕಣಜ ಸೇರಿದವು; ಬಿತ್ತನೆ ಮುಂದುವರಿಯಿತು."
lesson.reap-one.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ಖಾಲಿ ಗುಳಿ ಬಳಿ ನಿಂತಾಗ ಅದರ ಆಚೆಯ ಗುಳಿ ನಿಮ್ಮ *ವಶ*. ಅಂತಹ ನಡೆ ಹುಡುಕಿ."
lesson.reap-one.wrong: "ಹೀಗಿರಬೇಕು: ಕೊನೆಯ ಕಾಳು, ಒಂದು ಖಾಲಿ ಗುಳಿ, ನಂತರ ಕಾಳಿರುವ ಗುಳಿ. *{pit}* ಹಾಗೆ ಮಾಡುತ್ತದೆ."
lesson.reap-one.done: "ವಶವಾಯಿತು! ಎದುರಿನ ಗುಳಿ ಹಾಗೇ ಇರುತ್ತದೆ. ಆಡಬೇಕಾದವರ ಬಳಿ ಕಾಳಿಲ್ಲದಾಗ ಸುತ್ತು ಮುಗಿಯುತ್ತದೆ; ಹೆಚ್ಚು ಕಾಳಿಗೆ ಗೆಲುವು. ಈಗ ಪಲ್ಲಾಂಗುಳಿ ಆಡಬಹುದು."
lesson.congkak-relay.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ಕೊನೆಯ ಕಾಳು *ಬೇರೆ ಕಾಳುಗಳ ಮೇಲೆ* ಬಿದ್ದರೆ ಎಲ್ಲವನ್ನೂ ಎತ್ತಿ ಬಿತ್ತುತ್ತಾ ಹೋಗಿ: ಇದು *ಸರಣಿ ಬಿತ್ತನೆ*. ಯಾವ ಗುಳಿಯಿಂದ ಇದು ಆರಂಭವಾಗುತ್ತದೆ?"
lesson.congkak-relay.wrong: "ಕೊನೆಯ ಕಾಳು ಯಾವುದೇ ಸಾಲಿನ ಕಾಳಿರುವ ಗುಳಿಗೆ ಬೀಳಬೇಕು. *{pit}* ಗುಳಿಯ ಮೂರು ಕಾಳು ಸರಿಯಾಗಿ ಎದುರಾಳಿಯ ಸಾಲು ತಲುಪುತ್ತವೆ."
lesson.congkak-relay.done: "ಅವರ ಗುಳಿ ಎತ್ತಿ ಖಾಲಿ ಗುಳಿಯವರೆಗೆ ಬಿತ್ತಿದಿರಿ. ಹೀಗೆ ಹಲವು ಸುತ್ತು ಹೋಗಬಹುದು. ಅರ್ಧಕ್ಕಿಂತ ಹೆಚ್ಚು ಕಾಳು ಕೂಡಿಸಿದರೆ ಗೆಲುವು."
lesson.mangala-sow.ask: "ಕಣಜದಲ್ಲಿ ಹೆಚ್ಚು ಕಾಳು ಕೂಡಿಸಿ. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಗುಳಿ ಆರಿಸಿ: *ಮೊದಲ* ಕಾಳು ಅದರಲ್ಲೇ, ಉಳಿದವು ಮುಂದಿನ ಗುಳಿಗಳಿಗೂ ಕಣಜಕ್ಕೂ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.mangala-sow.wrong: "ಅಂತಹ ನಡೆಗಳನ್ನು ಮುಂದೆ ನೋಡೋಣ. *{pit}* ಆಡಿ, ಅದರ ನಾಲ್ಕು ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತವೆ ನೋಡಿ."
lesson.mangala-sow.done: "ಒಂದು ಕಾಳು ಉಳಿಯಿತು, ಒಂದು ಕಣಜಕ್ಕೆ ಬಿತ್ತು, ಎರಡು ಎದುರಾಳಿಯ ಸಾಲಿಗೆ ಹೋದವು."
lesson.mangala-store.ask: "ಎದುರಾಳಿ ಆಡಿದರು. *ಕೊನೆಯ* ಕಾಳು ಕಣಜಕ್ಕೆ ಬಿದ್ದರೆ *ಮತ್ತೆ ನಿಮ್ಮದೇ ನಡೆ*. ಒಂಟಿ ಕಾಳು ಒಂದು ಹೆಜ್ಜೆ ಸರಿಯುತ್ತದೆ. ಯಾವ ಗುಳಿ?"
lesson.mangala-store.wrong: "*{pit}* ಗುಳಿಯ ಒಂಟಿ ಕಾಳಿಗೆ ಕಣಜ ಒಂದೇ ಹೆಜ್ಜೆ ದೂರ."
lesson.mangala-store.done: ಸರಿಯಾಗಿ ಕಣಜಕ್ಕೇ ಬಿತ್ತು; ಮತ್ತೆ ನಿಮ್ಮದೇ ಸರದಿ!
lesson.mangala-even.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳಿನಿಂದ ಅವರ ಗುಳಿ *ಸಮ* ಸಂಖ್ಯೆಯಾದರೆ ಅದು ನಿಮ್ಮ *ವಶ*. ಯಾವ ಗುಳಿಯಿಂದ ಇದು ಸಾಧ್ಯ?"
lesson.mangala-even.wrong: "ಕೊನೆಯ ಕಾಳು ಅವರ ಬೆಸ ಸಂಖ್ಯೆಯ ಗುಳಿಗೆ ಬೀಳಬೇಕು. *{pit}* ಗುಳಿಯ ಐದು ಕಾಳು ಅವರ ಐದರ ಗುಳಿಯಲ್ಲಿ ಮುಗಿಯುತ್ತವೆ."
lesson.mangala-even.done: "ನಿಮ್ಮ ಕಾಳು ಸೇರಿ ಆರಾಯಿತು; ಆರೂ ನಿಮಗೆ. ಕೊನೆಯ ನಿಯಮ: *ಸಾಲು ಖಾಲಿಯಾದಾಗ* ಆಟ ಮುಗಿದು, ಉಳಿದ ಕಾಳೆಲ್ಲ ಆ ಸಾಲಿನವರಿಗೆ. ಈಗ ಮಂಗಾಲಾ ಆಡಬಹುದು."
lesson.bestemshe-sow.ask: "ಗೆಲ್ಲಲು 26 ಕಾಳು ಬೇಕು. *ಬಿತ್ತಲು* ನಿಮ್ಮ ಗುಳಿ ಆರಿಸಿ: *ಮೊದಲ* ಕಾಳು ಅದರಲ್ಲೇ, ಉಳಿದವು ಮುಂದಿನ ಗುಳಿಗಳಿಗೆ. *{pit}* ಆಡಿ ನೋಡಿ."
lesson.bestemshe-sow.wrong: "ಅಂತಹ ನಡೆಗಳನ್ನು ಮುಂದೆ ನೋಡೋಣ. *{pit}* ಆಡಿ, ಅದರ ನಾಲ್ಕು ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತವೆ ನೋಡಿ."
lesson.bestemshe-sow.done: "ಒಂದು ಕಾಳು ಉಳಿಯಿತು, ಮೂರು ಮುಂದೆ ಹೋದವು. *ಒಂಟಿ* ಕಾಳು ಮುಂದಿನ ಗುಳಿಗೆ ಸರಿಯುತ್ತದೆ. ಕಣಜಕ್ಕೆ ಬಿತ್ತುವುದಿಲ್ಲ."
lesson.bestemshe-ending.ask: "ಎದುರಾಳಿ ಆಡಿದರು. ನಿಮ್ಮ ಬಳಿ 22 ಕಾಳಿವೆ; *26 ಆದರೆ ಗೆಲುವು*. ವಶದ ನಡೆ ಹುಡುಕಿ."
lesson.bestemshe-ending.wrong: "ಅವರ ಮೂರರ ಗುಳಿಗೆ ನಿಮ್ಮ ಕೊನೆಯ ಕಾಳು ಬೀಳಬೇಕು. *{pit}* ಸರಿಯಾಗಿ ಅಲ್ಲೇ ಮುಗಿಯುತ್ತದೆ."
lesson.bestemshe-ending.done: "26 ಆಯಿತು, ಅರ್ಧಕ್ಕಿಂತ ಹೆಚ್ಚು. ನೀವು ಗೆದ್ದಿರಿ! ಈಗ ಬೆಸ್ತೆಮ್ಶೆ ಆಡಬಹುದು."
