# Spanish. This translation was made by a language model, and corrections are
# welcome. en.yaml explains the placeholders and markup.
#
# Pit: hoyo. Seed: semilla. Store: granero. Sow: sembrar. Reap: cosechar.
# Lap: tanda. Relay: relevo. Round: ronda. Twig: ramita. The reader is "tú".

language: Español
language-in-english: Spanish
about: Juega Ali Guli Mane, Kalah y otros mancalas con amigos o contra la CPU

# Small parts
list.or: "{some} o {last}"
list.and: "{some} y {last}"
time.seconds:
  one: "{count} segundo"
  many: "{count} de segundos"
  other: "{count} segundos"
time.minutes:
  one: "{count} minuto"
  many: "{count} de minutos"
  other: "{count} minutos"
time.hours:
  one: "{count} hora"
  many: "{count} de horas"
  other: "{count} horas"
time.days:
  one: "{count} día"
  many: "{count} de días"
  other: "{count} días"
player.you: Tú
player.opponent: Rival
player.nameless: Sin nombre
player.whoever: quien acepte

game.aliguli: Ali Guli Mane
game.kalah: Kalah
game.avalanche: Avalancha
game.oware: Oware
game.toguz: Toguz Kumalak

# Commands, and their options where a platform lists those: at most 100 characters each
command.play: Empieza una partida con alguien o con la CPU
command.learn: Aprende un juego en tres minutos
command.board: Trae el tablero al final del chat
command.move: Siembra un hoyo por su letra
command.games: Muestra tus partidas
command.draw: Ofrece o acepta un empate
command.resign: Abandona una partida
command.rules: Lee las reglas de un juego
command.hint: Pide una pista contra la CPU
command.undo: Deshaz una jugada contra la CPU
command.replay: Mira de nuevo el último turno
command.review: Descubre dónde se decidió la partida
command.record: Obtén la partida en texto
command.puzzle: Resuelve el problema del día
command.tips: Aprende algo de estrategia
command.invite: Obtén un código para jugar con alguien de otro chat
command.join: Únete a una partida con su código
command.stats: Mira tu historial y tu puntuación
command.top: Mira la clasificación
command.style: Elige tableros de emojis, texto o imagen
command.prefs: Elige tu idioma y tus avisos
command.settings: Configura este chat (admins)
command.forget: Borra tus datos
command.help: Muestra los comandos
option.game: Qué juego
option.opponent: A quién desafiar
option.cpu: Juega contra la CPU en este nivel
option.first: Quién empieza
option.clock: Tiempo por jugada, de 1m a 30d, o none
option.rated: Si la partida cuenta para la puntuación
option.seeds: Semillas por hoyo al empezar
option.pits: "Kalah y Avalancha: hoyos por fila"
option.saadas: "Ali Guli Mane: máximo de siembras por turno"
option.ending: "Ali Guli Mane: cuándo termina una ronda"
option.rounds: "Ali Guli Mane: de 1 a 99, o all"
option.capture: "Kalah: cuándo captura la última semilla en tu hoyo vacío"
option.board: "Kalah y Avalancha: inicio uniforme o al azar"
option.pit: La letra del hoyo
option.code: El código de la invitación
option.player: De quién mostrar el historial
option.which: El problema del día, u otro más
option.style: Cómo se dibujan los tableros
option.language: El idioma de las respuestas que recibes
option.pings: Si el bot puede avisarte

# Buttons: short, as up to four share a row on a phone
button.accept: Aceptar
button.decline: Rechazar
button.cancel: Cancelar
button.start: Empezar
button.continue: Seguir tu partida
button.play: Jugar
button.play-cpu: Jugar con la CPU
button.learn: Aprender
button.more: Más juegos y reglas
button.back: Atrás
button.save: Guardar
button.rules: Reglas
button.hint: Pista
button.undo: Deshacer
button.replay: Repetición
button.review: Análisis
button.draw: Empate
button.agree: Aceptar empate
button.play-on: Seguir
button.resign: Rendirse
button.resign-yes: Sí, me rindo
button.resign-no: Seguir jugando
button.next-round: Otra ronda
button.stop: Parar aquí
button.rematch: Revancha
button.unshelve: Retomar
button.next: Siguiente
button.next-tip: Otro consejo
button.another-puzzle: Otro problema
button.turning: Jugada clave
button.step: Paso a paso
button.summary: Resumen
button.round: Ronda {round}
button.forget-yes: Sí, borrar todo
button.abort: Terminar la partida

greeting: |
  *¡Te damos la bienvenida al mancala!*
  Toma las semillas de uno de tus hoyos, siémbralas por el tablero y reúne más que tu rival.

  *Ali Guli Mane*, del sur de la India, se siembra en largos relevos. Dos rondas dan una partida corta; una partida completa puede durar días.
  *Kalah* es el juego que se vende como Mancala.

  ¿Primera vez? `/learn` te enseña cualquiera de los dos en tres minutos.
help.title: "*Comandos de Mancala*"
help.examples: "Por ejemplo: `/play game=kalah cpu=easy` o `/play game=aliguli saadas=3 rounds=2 first=me`. Nombra a una persona para desafiarla."
terminal.how: "Escribe lo que va entre [corchetes] para pulsar un botón, una letra para sembrar un hoyo, o un comando como `/help`. Para dos en un teclado: `/play kalah @friend`. Con `/quit` sales, y tus partidas se guardan."

# Setting up a game
preset.rounds:
  one: "{game}, {count} ronda"
  many: "{game}, {count} de rondas"
  other: "{game}, {count} rondas"
preset.full: "{game}, partida completa"
preset.custom: "{game}, reglas de la casa"
setup.title: "*Nueva partida*"
setup.quick: Toca un juego para empezar.
setup.custom: Cambia lo que quieras y toca Empezar.
setup.defaults: "*El juego habitual de este chat*"
setup.against-cpu: "Rival: {name}."
setup.against-anyone: "Rival: quien acepte en este chat."
field.game: Juego
field.opponent: Rival
field.first: Quién empieza
field.clock: Reloj
field.rated: Puntuación
field.seeds: Semillas
field.pits: Hoyos
field.saadas: Saadas
field.ending: Final
field.rounds: Rondas
field.capture: Captura
field.board: Tablero
explain.game: "¿Qué juego?"
explain.opponent: Juega contra la CPU o desafía a cualquiera de este chat. En fácil comete errores; en maestro juega lo mejor que puede.
explain.first: "¿Quién empieza?"
explain.clock: "¿Cuánto puede durar cada jugada? Quien agota su tiempo recibe un aviso, y después pierde."
explain.rated: "¿Debe el resultado cambiar las puntuaciones?"
explain.seeds: "¿Con cuántas semillas empieza cada hoyo?"
explain.pits: "¿Cuántos hoyos tiene cada fila?"
explain.saadas: Cada cosecha da otra siembra. ¿Cuántas siembras puede tener un turno?
explain.ending: "¿La ronda sigue hasta vaciar el tablero, o termina en cuanto quien debe sembrar tiene la fila vacía?"
explain.rounds: "¿Cuántas rondas? Un número par es justo para ambos. Con «Todas» se sigue hasta que alguien no pueda llenar un hoyo: a menudo 20 rondas o más."
explain.capture: |
  Cuando tu última semilla cae en un hoyo tuyo vacío:
  *Siempre*: te la llevas con lo que haya enfrente.
  *Con semillas*: solo si hay semillas enfrente.
  *Nunca*: se queda ahí.
explain.board: "¿Todos los hoyos empiezan igual, o las semillas se reparten al azar, igual para ambos?"
value.opponent.easy: CPU (fácil)
value.opponent.medium: CPU (medio)
value.opponent.hard: CPU (difícil)
value.opponent.master: CPU (maestro)
value.opponent.anyone: Cualquiera
value.first.me: Yo
value.first.them: Rival
value.first.random: Al azar
value.clock.none: Sin reloj
value.rated.yes: Puntúa
value.rated.no: Amistosa
value.ending.cleared: Tablero vacío
value.ending.empty-side: Fila vacía
value.rounds.all: Todas
value.capture.always: Siempre
value.capture.occupied: Con semillas
value.capture.none: Nunca
value.board.even: Uniforme
value.board.random: Al azar

# The rules in force, in plain words
goal.aliguli: Siembra un hoyo de tu fila y cosecha lo que haya justo tras el hueco donde pares. Gana quien tenga más semillas.
goal.kalah: Siembra un hoyo de tu fila, hacia tu granero. Gana quien guarde más semillas.
goal.avalanche: Siembra un hoyo de tu fila y sigue hasta caer en un hoyo vacío o en tu granero. Gana quien tenga más semillas.
goal.oware: Siembra un hoyo de tu fila y captura al dejar dos o tres en uno rival. Se gana con 25 semillas.
goal.toguz: Siembra un hoyo de tu fila y captura al dejar par uno rival. Se gana con 82 semillas.
rule.pits:
  one: "{count} hoyo por lado."
  many: "{count} de hoyos por lado."
  other: "{count} hoyos por lado."
rule.seeds:
  one: "{count} semilla por hoyo."
  many: "{count} de semillas por hoyo."
  other: "{count} semillas por hoyo."
rule.saadas:
  one: "{count} siembra por turno."
  many: "Hasta {count} de siembras por turno."
  other: "Hasta {count} siembras por turno."
rule.rounds:
  one: "{count} ronda."
  many: "{count} de rondas."
  other: "{count} rondas."
rule-word.rounds.all: Se juegan rondas hasta que alguien no pueda llenar un hoyo.
rule-word.ending.cleared: La ronda termina al vaciarse el tablero.
rule-word.ending.empty-side: La ronda termina cuando quien debe sembrar tiene la fila vacía.
rule-word.capture.always: La última semilla en un hoyo propio vacío captura, aunque no haya nada enfrente.
rule-word.capture.occupied: La última semilla en un hoyo propio vacío captura solo si hay semillas enfrente.
rule-word.capture.none: No hay capturas.
rule-word.board.random: Las semillas se reparten al azar.
reminder.capture.always: captura aun sin semillas enfrente
reminder.capture.occupied: captura solo con semillas enfrente
reminder.capture.none: sin capturas
terms.tossed: Se sortea quién empieza.
terms.first: "Primera jugada: {name}."
terms.clock: "Reloj: {time} por jugada."
terms.no-clock: Sin reloj.
terms.rated: Puntúa.
terms.unrated: Amistosa.

# Challenges
challenge.named: "¡{name} desafía a {opponent} a una partida de *{game}*!"
challenge.open: "¡{name} desafía a cualquiera a una partida de *{game}*!"
challenge.invite: "{name} invita a alguien a jugar *{game}*."
challenge.code: "Comparte esto. Sirve una vez, en cualquier chat con este bot: {command}"
challenge.expiry: Caduca en {time}.
challenge.accepted: "{opponent} aceptó el desafío de {name} ({game})."
challenge.declined: "{opponent} rechazó el desafío de {name} ({game})."
challenge.withdrawn: "{name} canceló su desafío ({game})."
challenge.expired: El desafío de {name} ({game}) caducó.
challenge.aborted: Un admin cerró el desafío de {name} ({game}).
code.malformed: El código de una invitación tiene 12 letras y cifras, como en `/join 7K2M-Q9XD-41BC`.
code.unknown: Ninguna invitación tiene ese código. Revísalo o pide otro.
code.used: Ese código ya se usó. Pide otro.
code.expired: Ese código caducó. Pide otro.
code.cancelled: Esa invitación se canceló. Pide otra.
code.own: Esa invitación es tuya. Pásasela a tu rival.
code.too-many: Demasiados códigos incorrectos. Prueba en unos minutos.

# The board. {name} is a player, {side} a player's colour, and {spot} a pit such as 🔵C
board.round: ronda {round}
board.round-of: ronda {round} de {rounds}
board.to-move: "*Turno de* {name}."
board.thinking: "{name} está pensando…"
board.clock: "⏱ {time} por jugada"
board.undone: Se deshizo tu última jugada.
board.upright: "La fila de 🟠 baja por la izquierda hasta su granero, y la de 🔵 sube por la derecha. Los hoyos enfrentados comparten letra."
board.refilled: "Los hoyos se han llenado desde los graneros, que guardan lo que sobra."
board.must-feed: "La otra fila está vacía: esta jugada debe llegar a ella."
board.countdown:
  one: "⏳ Si nadie gana semillas, la ronda termina tras {count} siembra más. Este límite es una regla nuestra."
  many: "⏳ Si nadie gana semillas, la ronda termina tras {count} de siembras más. Este límite es una regla nuestra."
  other: "⏳ Si nadie gana semillas, la ronda termina tras {count} siembras más. Este límite es una regla nuestra."
mark.chosen: elegido
mark.lifted: relevo
mark.ringed: Un anillo de puntos marca un hoyo levantado en un relevo.
mark.taken: capturado
mark.closed: cerrado
mark.tuzdik: tuzdik
picture.South: "Hoyos del Sur: {pits}. Granero del Sur: {store}."
picture.North: "Hoyos del Norte: {pits}. Granero del Norte: {store}."
move.sown:
  one: "Sembró {count} semilla desde {pit}."
  many: "Sembró {count} de semillas desde {pit}."
  other: "Sembró {count} semillas desde {pit}."
move.relayed:
  one: "Sembró {pit} en {count} tanda."
  many: "Sembró {pit} en {count} de tandas."
  other: "Sembró {pit} en {count} tandas."
move.ended: Terminó en {spot}.
move.ended-empty: Terminó en el hoyo vacío {spot}.
move.stored: Terminó en el granero.
move.captured: Terminó en {spot} y *capturó {count}* de {pits}.
move.captured-alone: "Terminó en el hoyo vacío {spot}. No hay nada enfrente, así que solo *captura* esa semilla."
move.reaped: Paró en el hoyo vacío {spot} y *cosechó {count}* de {pits}.
move.barren: Paró en el hoyo vacío {spot}, sin nada que cosechar detrás.
move.grand-slam: Se llevaría todas las semillas de la otra fila, así que no se lleva ninguna (grand slam).
move.tuzdik:
  one: "Hizo de {spot} un *tuzdik*: gana {count} semilla y todas las que caigan ahí."
  many: "Hizo de {spot} un *tuzdik*: gana {count} de semillas y todas las que caigan ahí."
  other: "Hizo de {spot} un *tuzdik*: gana {count} semillas y todas las que caigan ahí."
move.banked:
  one: "{count} fue al granero."
  many: "{count} fueron al granero."
  other: "{count} fueron al granero."
move.tuzdik-paid:
  one: "{count} pasó por el tuzdik a {side}."
  many: "{count} pasaron por el tuzdik a {side}."
  other: "{count} pasaron por el tuzdik a {side}."
move.again: Siembra otra vez.
move.passed: "{side} no tiene semillas y pasa."
move.forced:
  one: "Al no haber otra opción, {count} jugada se hizo sola: {moves}."
  many: "Al no haber otra opción, {count} de jugadas se hicieron solas: {moves}."
  other: "Al no haber otra opción, {count} jugadas se hicieron solas: {moves}."
move.run: Sembró {moves} y ganó {count}.
relay.aliguli: Cada tanda levanta el hoyo siguiente, de cualquier fila, hasta dar con uno vacío.
relay.avalanche: Cada tanda levanta el hoyo donde cayó la última semilla, hasta caer en uno vacío o en el granero.
ending.cleared: Queda una semilla o ninguna, y la ronda termina.
ending.stalled:
  one: "{count} jugada sin ganar nada: el juego termina, por una regla nuestra."
  many: "{count} de jugadas seguidas sin ganar nada: el juego termina, por una regla nuestra."
  other: "{count} jugadas seguidas sin ganar nada: el juego termina, por una regla nuestra."
ending.empty-row: Una fila quedó vacía, y el juego termina.
ending.unfed: Ninguna jugada puede alimentar la fila vacía, y el juego termina.
ending.outright: Un granero tiene más de la mitad de las semillas.
ending.repeated: Se repitió la misma posición, y el juego termina.
ending.swept:
  one: "{side} se queda con {count} semilla de su fila."
  many: "{side} se queda con {count} de semillas de su fila."
  other: "{side} se queda con {count} semillas de su fila."
round.won: La *ronda {round}* es para {name}, *{score}*.
round.level: La *ronda {round}* queda en empate, *{score}*.
round.all-open: Ambos pueden llenar todos sus hoyos para la próxima ronda.
round.closing: "Faltan semillas para llenar {pits}: la próxima ronda, una ramita cierra el paso."
round.reopening: "De nuevo en juego: {pits}."
offer.playing: "{name} ofrece un empate."
offer.paused: "{name} quiere parar aquí. Toca Parar aquí para aceptar, y gana quien tenga más semillas."
resign.ask: "{name}, ¿de verdad quieres rendirte?"
resign.card: "¿De verdad quieres rendirte en esta partida?"
outcome.played-out: "🏆 {name} *gana, {score}*."
outcome.played-out-level: "🤝 *Empate, {score}*."
outcome.resigned: "{loser} se rindió. 🏆 {name} *gana*. Iban {score}."
outcome.agreed-level: "🤝 *Empate* de común acuerdo. Iban {score}."
outcome.stopped: "🏆 Pararon de común acuerdo: {name} *gana, {score}*."
outcome.stopped-level: "🤝 Pararon de común acuerdo: *empate, {score}*."
outcome.timed-out: "{loser} agotó su tiempo. 🏆 {name} *gana*. Iban {score}."
outcome.unstarted: El tiempo se agotó antes de que ambos jugaran, así que la partida se anula y no puntúa. Iban {score}.
outcome.shelved: Esta partida quedó inactiva y se archivó con {score}.
outcome.aborted: Un admin terminó esta partida sin resultado, con {score}.
outcome.cannot-fill: "{name} no puede llenar ni un hoyo."
outcome.ratings: "Puntuaciones: {changes}"
alarm.nudge: "{name}, es tu turno en {game} contra {opponent}. `/board` trae el tablero."
alarm.warning: "⏱ {name}, tienes {time} para jugar en {game} contra {opponent}, o pierdes. `/board` trae el tablero."
alarm.unstarted: "⏱ {name}, tienes {time} para jugar en {game} contra {opponent}, o la partida se anula. `/board` trae el tablero."
done.move: Jugaste {pit}.
done.draw-offered: Tu oferta de empate está en el tablero.
done.drawn: La partida termina en empate.
done.resigned: Te rendiste.
done.staying: La partida sigue.

# Lists of games
games.title: "*Tus partidas*"
games.none: No tienes partidas en curso.
games.tap: Toca un número para traer ese tablero.
games.elsewhere: "en otro chat"
games.nearby: "en otro canal o tema de aquí"
games.direct: "en nuestro chat privado"
games.which: "¿A qué partida te refieres? Toca su número o responde a su tablero."
games.more: "…y {count} más."
state.challenged: aún sin aceptar
state.playing: en juego
state.paused: entre rondas
state.ended: sin resultado
state.your-turn: "*tu turno*"
state.their-turn: su turno
state.won: victoria
state.lost: derrota
state.drawn: empate
stats.title: "*Historial de* {name}"
stats.none: Aún no hay partidas terminadas.
stats.rating: puntuación {rating}
stats.people: personas {record}
stats.cpu: "{name} {record}"
stats.key: Las cifras son victorias-empates-derrotas. Un ? marca una puntuación provisional.
stats.recent: "*Partidas recientes*"
top.title: "*Clasificación: {game}*"
top.none: Aquí aún no ha terminado ninguna partida puntuable de este juego.
top.provisional: Un ? marca una puntuación provisional, con pocas partidas recientes.

# Refusals: at most 200 characters, as they may be shown in a toast
refusal.not-seated: Estás mirando esta partida. Empieza la tuya con `/play`.
refusal.not-your-turn: Aún no es tu turno.
refusal.not-started: Ese desafío aún no se ha aceptado. Usa sus botones para aceptarlo, rechazarlo o cancelarlo.
refusal.between-rounds: La ronda terminó. Toca Otra ronda o Parar aquí.
refusal.round-under-way: La ronda ya empezó.
refusal.already-over: Esa partida terminó. Toca Revancha o empieza otra con `/play`.
refusal.not-open: Ese desafío ya no está abierto.
refusal.expired: Ese desafío caducó. Lanza otro.
refusal.own-challenge: Este desafío es tuyo. Debe responder otra persona, o puedes cancelarlo.
refusal.not-invited: Este desafío no es para ti. Puedes lanzar el tuyo con `/play`.
refusal.not-challenger: Solo quien lanzó el desafío puede cancelarlo.
refusal.offered: Ya lo ofreciste. Ahora decide tu rival.
refusal.no-offer: Esa oferta ya no sigue en pie.
refusal.cpu-plays-on: La CPU va ganando y sigue jugando.
refusal.cpu-only: Eso es solo para partidas contra la CPU. Al terminar podrás analizar esta.
refusal.nothing-to-undo: Aún no tienes jugadas que deshacer.
refusal.not-resigning: Si quieres rendirte, toca primero Rendirse.
refusal.old-board: Ese botón era de un tablero anterior, así que nada cambió. Usa el más reciente; `/board` lo trae.
refusal.bad-button: Ese botón no hace nada aquí. `/board` muestra tu partida y `/play` empieza una.
refusal.not-your-card: Estos botones son de otra persona. Obtén los tuyos con `/play` o `/help`.
refusal.other-chat: Esa partida se juega en otro chat.
refusal.gone: Esa partida ya no se conserva. Empieza otra con `/play`.
refusal.no-game: "No tienes partida en curso aquí. Empieza una con `/play` o busca las tuyas con `/games`."
refusal.practising: "Ahora no hay nada que jugar aquí. Toca el botón bajo el tablero o trae tu partida con `/board`."
refusal.no-moves: Aún no hay ninguna jugada.
refusal.nothing-to-review: Para un análisis hace falta una ronda o partida terminada.
refusal.started: Esa partida ya empezó. `/board` la trae.
refusal.rematched: Ya hay una revancha. `/board` la trae.
refusal.opponent-gone: Tu rival se fue. Empieza otra partida con `/play`.
refusal.masked: No sé quién eres si escribes como el grupo o un canal. Usa los botones, empezando por `/play`.
refusal.not-a-person: Esa cuenta no puede jugar. Nombra a una persona o juega contra la CPU con `/play cpu=easy`.
refusal.yourself: No puedes desafiarte a ti. Nombra a otra persona o juega contra la CPU con `/play cpu=easy`.
refusal.nobody-here: Nadie más puede jugar en este chat. Juega contra la CPU con `/play cpu=easy` o invita a alguien con `/invite`.
refusal.invite-opponent: Una invitación es para quien tenga su código, así que no lleva rival. Para nombrar a alguien, usa `/play`.
refusal.cannot-follow: Aquí no puedo actualizar un tablero por mi cuenta. Usa esto en un chat directo conmigo o en un canal donde pueda escribir.
refusal.wrong-channel: Los admins solo permiten partidas nuevas en ciertos canales o temas. Prueba allí o en un chat directo conmigo.
refusal.too-many-games:
  one: "Puedes tener {count} partida a la vez. Antes termina, abandona o cancela esa; `/games` la muestra."
  many: "Puedes tener {count} de partidas a la vez. Antes termina, abandona o cancela una; `/games` las muestra."
  other: "Puedes tener {count} partidas a la vez. Antes termina, abandona o cancela una; `/games` las muestra."
refusal.challenger-full: Quien lanzó el desafío tiene demasiadas partidas en curso para empezar esta.
refusal.slow-down: Son demasiadas solicitudes. Espera unos segundos.
refusal.too-long:
  one: "Ese comando es demasiado largo. Usa menos de {count} byte."
  many: "Ese comando es demasiado largo. Usa menos de {count} de bytes."
  other: "Ese comando es demasiado largo. Usa menos de {count} bytes."
refusal.busy: La CPU tiene mucho trabajo ahora. Prueba en un momento.
refusal.still-working: Sigo trabajando en tu solicitud anterior.
refusal.unknown-player: Responde a un mensaje de esa persona para ver su historial.
refusal.no-leaderboard: Las clasificaciones son de servidores y grupos. `/stats` muestra tu puntuación.
refusal.no-settings: Los ajustes son de servidores y grupos. Para los tuyos, usa `/prefs` y `/style`.
refusal.not-admin: Solo un admin de aquí puede hacer eso. Para tus preferencias, usa `/prefs` y `/style`.
refusal.admin-unknown: No pude comprobar que eres admin. Prueba en un momento.
refusal.rules-only: Los ajustes admiten un juego y sus reglas, style, language, pings y channels.
refusal.not-listed: "Este canal no está en la lista de permitidos. Para limitar las partidas a ciertos canales, abre los ajustes en cada uno y permítelo."
pit.no-such: Este tablero no tiene hoyo {pit}. Elige {choices}.
pit.closed: Una ramita cierra el hoyo {pit} en esta ronda. Elige {choices}.
pit.tuzdik: El hoyo {pit} es el tuzdik de tu rival. Elige {choices}.
pit.empty: El hoyo {pit} está vacío. Elige {choices}.
pit.not-feeding: La otra fila está vacía y {pit} no llega a ella. Elige {choices}.
pit.endless: La siembra de {pit} no acabaría nunca. Elige otro hoyo.
fault.not-saved: No pude guardarlo, así que nada cambió. Puede que el disco del servidor esté lleno. Prueba más tarde.
fault.damaged: El registro de esa partida está dañado y no se puede seguir. ¡Lo siento! Empieza otra con `/play`.
fault.stopping: Me estoy reiniciando. Prueba en un momento.
fault.unexpected: Algo falló de mi lado. Tus partidas están a salvo; prueba otra vez.

# Mistyped commands. {word} is what was typed
input.unknown-command: No tengo ningún comando «{word}». Prueba {command}.
input.not-a-command: Toca los botones para jugar o escribe la letra de un hoyo. `/play` empieza una partida y `/help` muestra el resto.
input.bad-pit: Indica la letra de un hoyo, de la A en adelante, como en `/move C`.
input.unknown-game: No conozco el juego «{word}». Elige {choices}.
input.unknown-option: "{game} no tiene la opción «{word}». Elige {choices}."
input.unknown-person: No sé quién es «{word}». Menciona a esa persona con @, respóndele, o elige anyone o cpu.
input.bad-value: "{name} no puede ser «{word}». Elige {choices}."
input.bad-clock: El reloj no puede ser «{word}». Indica minutos enteros de 1m a 30d, como 10m, 2h o 3d, o none.
input.set-twice: "{name} tiene dos valores distintos. Deja uno."
input.two-opponents: Elige a una persona o a la CPU, no a ambas.

# Preferences and settings
style.emoji: Emojis
style.text: Texto
style.picture: Imagen
style.card: "¿Cómo quieres ver tus tableros?"
style.set: "Tus tableros ahora se ven como: {style}."
style.chat-rules: "Tu estilo ahora es: {style}. Los tableros de este chat mantienen el que eligieron sus admins."
style.challenger-rules: "Tu estilo ahora es: {style}. Un tablero compartido mantiene el de quien lanzó el desafío."
style.no-files: "Tu estilo ahora es: {style}. Aquí no puedo enviar imágenes, así que estos tableros usan emojis."
prefs.card: |
  *Tus preferencias*
  Idioma: {language}
  {pings}
prefs.auto: Automático
prefs.pings-on: Con avisos
prefs.pings-off: Sin avisos
settings.card: |
  *Ajustes de este chat*
  Juego habitual: {game}
  Tableros: {style}
  Idioma: {language}
  Partidas nuevas: {channels}
  {pings}
settings.menu.rules: Juego habitual
settings.menu.style: Tableros
settings.menu.language: Idioma
settings.menu.channels: Canales
settings.menu.pings: Avisos
settings.menu.end: Terminar partida
settings.players-own: Elige quien desafía
settings.everywhere: En todas partes
settings.listed:
  one: "solo en este canal ({count} permitido)"
  many: "en {count} de canales, incluido este"
  other: "en {count} canales, incluido este"
settings.unlisted:
  one: "en {count} canal distinto de este"
  many: "en {count} de canales distintos de este"
  other: "en {count} canales distintos de este"
settings.allow-here: Permitir este
settings.forbid-here: Quitar este
settings.channels-help: Si permites algún canal o tema, las partidas solo empiezan en los permitidos. Abre los ajustes en cada uno que quieras.
settings.stuck: Toca el número de una partida de aquí para terminarla sin resultado.
settings.none-stuck: Aquí no hay partidas en curso.
settings.abort: "¿Terminar esta partida sin resultado?"
forget.ask: |
  *¿Borrar tus datos?*
  Te rendirás en tus partidas, y tu nombre, puntuaciones, historial y preferencias se borrarán para siempre. Tus rivales conservan sus partidas, sin tu nombre. Los mensajes ya enviados siguen en los chats.
forget.done: Listo. Ya te olvidé.
forget.kept: No se borró nada.

# Replays and records
record.file: Aquí está el registro, en un archivo que lee el comando replay del programa mancala.
replay.turn: "*{game}*: el último turno"
replay.game:
  one: "*{game}*: la partida entera, {count} jugada"
  many: "*{game}*: la partida entera, {count} de jugadas"
  other: "*{game}*: la partida entera, {count} jugadas"
replay.lap: "Tanda {lap}: {count} desde {from}, hasta {to}"
replay.store: el granero {side}
replay.cut: "…y así, hasta:"

# The coach
outlook.ahead.proved: "Demostrado: con juego perfecto ganas por {count}."
outlook.ahead.estimate: "Estimación: ganas por cerca de {count}."
outlook.behind.proved: "Demostrado: con juego perfecto pierdes por {count}."
outlook.behind.estimate: "Estimación: pierdes por cerca de {count}."
outlook.level.proved: "Demostrado: con juego perfecto hay empate."
outlook.level.estimate: "Estimación: el final es parejo."
tips.count: "{game}, consejo {tip} de {tips}"
learn.which: |
  *Aprende jugando*, en unos tres minutos.
  Ali Guli Mane es el juego de relevos del sur de la India. Kalah es el que se vende como Mancala, y el más sencillo de los dos.
learn.step: "*Aprende {game}* · paso {step} de {steps}"
learn.would: "Esa jugada sería así: {move}"
learn.again: Prueba otra vez.
puzzle.daily: "*Problema del día*"
puzzle.extra: "*Problema*"
puzzle.task: "Eres 🟠: juegas y ganas. En cada paso gana un solo hoyo, y está demostrado."
puzzle.right: "¡Correcto! Ahora busca la siguiente jugada."
puzzle.wrong: Eso no gana contra la mejor defensa. Prueba otro hoyo.
puzzle.solved:
  one: "🎉 *¡Resuelto!* Con juego perfecto ganas por {count} semilla, y está demostrado."
  many: "🎉 *¡Resuelto!* Con juego perfecto ganas por {count} de semillas, y está demostrado."
  other: "🎉 *¡Resuelto!* Con juego perfecto ganas por {count} semillas, y está demostrado."
puzzle.streak:
  one: "Racha de problemas: {count} día (récord: {best})."
  many: "Racha de problemas: {count} de días (récord: {best})."
  other: "Racha de problemas: {count} días (récord: {best})."
review.title: Análisis
review.progress: Analizando… jugada {done} de {total}.
review.accuracy: "{name}: eligió lo mejor el *{percent}%* de las veces."
review.turned: Se decidió en la jugada {move}, cuando {name} jugó {pit}.
review.no-turn: Ninguna jugada dejó escapar una victoria ni un empate.
review.figures.proved: Todo esto está demostrado.
review.figures.estimate: Parte de esto es una estimación; lo indica la página de cada jugada.
review.move: "*Jugada {move} de {moves}*, desde este tablero:"
review.only-move: Era la única jugada.
review.best.proved: No había jugada mejor (demostrado).
review.best.estimate: Ninguna jugada parece mejor (estimación).
review.better.proved:
  one: "*{pit}* era mejor, por {count} semilla (demostrado)."
  many: "*{pit}* era mejor, por {count} de semillas (demostrado)."
  other: "*{pit}* era mejor, por {count} semillas (demostrado)."
review.better.estimate:
  one: "*{pit}* parece mejor, por cerca de {count} semilla (estimación)."
  many: "*{pit}* parece mejor, por cerca de {count} de semillas (estimación)."
  other: "*{pit}* parece mejor, por cerca de {count} semillas (estimación)."
review.lead.proved: "Tras la jugada hecha, con juego perfecto, {side} gana por {count} (demostrado)."
review.lead.estimate: "Tras la jugada hecha, {side} parece ganar por cerca de {count} (estimación)."
review.level.proved: "Tras la jugada hecha, con juego perfecto, hay empate (demostrado)."
review.level.estimate: "Tras la jugada hecha, parece parejo (estimación)."
review.plot: Gráfico de la ventaja del Sur en semillas durante la ronda, que va de {low} a {high}.

# How to play
rules.options: "*Opciones* de `/play`"
rules.option: "{name}: {choices} (normalmente {default})"
rules.aliguli: |
  De Karnataka, en el sur de la India. Cada lado tiene siete hoyos. Las semillas viajan en sentido antihorario, y los graneros solo guardan lo ganado.

  *Sembrar.* Levanta uno de tus hoyos y deja una semilla en cada hoyo siguiente, por ambas filas. Al vaciar la mano, levanta el hoyo *siguiente* y continúa. Cada puñado es una tanda.

  *Cosechar.* Si el hoyo siguiente está vacío, paras: es una *saada*. Si el de después tiene semillas, las ganas junto con las de enfrente y puedes sembrar otra vez, hasta el límite del turno. Con la fila vacía, pasas.

  *Una ronda* termina cuando queda una semilla o ninguna, y lo que queda es de quien tiene esa fila. También termina tras 20 siembras sin cosecha; esa regla es nuestra, no de la tradición.

  *La ronda siguiente.* Rellena tus hoyos con lo ganado. El hoyo que no puedas llenar se cierra con una ramita y se salta, hasta que puedas. Pierde quien no puede llenar ni uno. Tras un número fijado de rondas, gana quien tenga más semillas.
rules.kalah: |
  El juego que se vende como Mancala. Cada lado tiene una fila de hoyos y un granero al final. Las semillas viajan en sentido antihorario.

  *Sembrar.* Levanta uno de tus hoyos y deja una semilla en cada hoyo siguiente y en tu granero, nunca en el de tu rival.

  *Juegas otra vez* si la última semilla cae en tu granero.

  *Capturas* si cae en un hoyo vacío de tu fila: va a tu granero con las de enfrente. Con `always` ocurre aunque no haya nada enfrente; con `occupied`, en ese caso la semilla se queda; con `none` no se captura nada.

  *El final* llega cuando se vacía una fila. Cada cual suma su fila a su granero, y gana quien tenga más semillas.
rules.avalanche: |
  El tablero de Kalah, con relevos y sin capturas. Las semillas viajan en sentido antihorario.

  *Sembrar.* Levanta uno de tus hoyos y deja una semilla en cada hoyo siguiente y en tu granero, nunca en el de tu rival.

  *Continúa* si la última semilla cae sobre otras, en cualquier fila: levanta ese hoyo y sigue sembrando. Caer en un hoyo vacío termina tu turno, y caer en tu granero te da otra jugada.

  *El final* llega cuando una siembra deja vacía una fila. Cada cual suma su fila a su granero, y gana quien tenga más semillas.
rules.oware: |
  De África occidental, con las reglas Abapa. Seis hoyos de cuatro semillas. Las semillas viajan en sentido antihorario, y los graneros solo guardan lo ganado.

  *Sembrar.* Levanta uno de tus hoyos y deja una semilla en cada hoyo siguiente, saltando el que levantaste.

  *Capturas* si la última semilla deja dos o tres en un hoyo rival. También te llevas los hoyos justo anteriores de esa fila que tengan dos o tres. Una jugada que se llevaría todas las semillas de tu rival, un *grand slam*, no se lleva ninguna.

  *Alimentar.* Si la otra fila está vacía, debes hacer una jugada que llegue a ella.

  *El final.* Se gana con 25 semillas. Si no puedes jugar, o se repite una posición, cada cual se queda con su fila y gana quien tenga más semillas.
rules.toguz: |
  De Kazajistán y Kirguistán. Nueve hoyos de nueve semillas. Las semillas viajan en sentido antihorario, y los graneros solo guardan lo ganado.

  *Sembrar.* Levanta uno de tus hoyos, devuélvele la primera semilla y deja una en cada hoyo siguiente. Una semilla sola simplemente avanza un hoyo.

  *Capturas* un hoyo rival si tu última semilla lo deja par.

  *Tuzdik.* Si tu última semilla deja allí justo tres, ese hoyo es tuyo: cada semilla que caiga en él va a tu granero. Puedes tener uno. Contando a lo largo de su fila, no puede ser el noveno hoyo ni tener el mismo número que el de tu rival.

  *El final.* Se gana con 82 semillas. Si no tienes qué sembrar, o ningún granero crece en 200 jugadas, cada cual se queda con su fila y gana quien tenga más semillas.

# Hints, tips and lessons. {pit} is the move to make, and {other} another pit
hint.win:
  one: "Juega *{pit}*: terminas la partida con {count} semilla de ventaja."
  many: "Juega *{pit}*: terminas la partida con {count} de semillas de ventaja."
  other: "Juega *{pit}*: terminas la partida con {count} semillas de ventaja."
hint.win-round:
  one: "Juega *{pit}*: terminas la ronda con {count} semilla de ventaja."
  many: "Juega *{pit}*: terminas la ronda con {count} de semillas de ventaja."
  other: "Juega *{pit}*: terminas la ronda con {count} semillas de ventaja."
hint.feed: "Juega *{pit}*: tu rival no tiene semillas y así le das algunas, como piden las reglas."
hint.only-move: "Juega *{pit}*: es tu única jugada."
hint.tuzdik: "Juega *{pit}*: su {other} pasa a ser tu *tuzdik*, y cada semilla que caiga ahí es tuya."
hint.raid:
  one: "Juega *{pit}*: un *asalto*. Cae en tu {other} vacío y captura {count} semilla."
  many: "Juega *{pit}*: un *asalto*. Cae en tu {other} vacío y captura {count} de semillas."
  other: "Juega *{pit}*: un *asalto*. Cae en tu {other} vacío y captura {count} semillas."
hint.capture:
  one: "Juega *{pit}*: captura {count} semilla."
  many: "Juega *{pit}*: captura {count} de semillas."
  other: "Juega *{pit}*: captura {count} semillas."
hint.reap:
  one: "Juega *{pit}*: cosecha {count} semilla."
  many: "Juega *{pit}*: cosecha {count} de semillas."
  other: "Juega *{pit}*: cosecha {count} semillas."
hint.second-sowing:
  one: "Juega *{pit}*: cosecha {count} semilla, y vuelves a sembrar con más por cosechar."
  many: "Juega *{pit}*: cosecha {count} de semillas, y vuelves a sembrar con más por cosechar."
  other: "Juega *{pit}*: cosecha {count} semillas, y vuelves a sembrar con más por cosechar."
hint.extra-move: "Juega *{pit}*: la última semilla cae en tu granero, así que *juegas otra vez*."
hint.defend:
  one: "Juega *{pit}*: frena su amenaza de capturar {count} semilla en {other}."
  many: "Juega *{pit}*: frena su amenaza de capturar {count} de semillas en {other}."
  other: "Juega *{pit}*: frena su amenaza de capturar {count} semillas en {other}."
hint.deny:
  one: "Juega *{pit}*: no le dejas nada que cosechar, mientras que {other} le daría {count} semilla."
  many: "Juega *{pit}*: no le dejas nada que cosechar, mientras que {other} le daría {count} de semillas."
  other: "Juega *{pit}*: no le dejas nada que cosechar, mientras que {other} le daría {count} semillas."
hint.starve: "Juega *{pit}*: hazle *pasar hambre*. Nada cruza a su fila, y ningún hoyo tuyo llega a ella."
hint.hoard:
  one: "Juega *{pit}*: guardas una *reserva* de {count} semilla en {other}, tuya si tu rival se vacía antes."
  many: "Juega *{pit}*: guardas una *reserva* de {count} de semillas en {other}, tuya si tu rival se vacía antes."
  other: "Juega *{pit}*: guardas una *reserva* de {count} semillas en {other}, tuya si tu rival se vacía antes."
hint.keep-options: "Juega *{pit}*: *conserva tus opciones*. Responda lo que responda, tienes una captura o una jugada extra."
hint.threaten:
  one: "Juega *{pit}*: amenaza con capturar {count} semilla en {other}."
  many: "Juega *{pit}*: amenaza con capturar {count} de semillas en {other}."
  other: "Juega *{pit}*: amenaza con capturar {count} semillas en {other}."
hint.bank:
  one: "Juega *{pit}*: de paso deja {count} semilla en tu granero."
  many: "Juega *{pit}*: de paso deja {count} de semillas en tu granero."
  other: "Juega *{pit}*: de paso deja {count} semillas en tu granero."
hint.lookahead: "Juega *{pit}*: ahora no captura nada, pero no veo jugada que resulte mejor."

tip.reap-both.title: Cosecha dos hoyos a la vez
tip.reap-both.text:
  one: "Una cosecha se lleva también el hoyo de enfrente, así que busca una columna llena en ambos lados. Aquí *{pit}* cosecha los dos hoyos de {other}: {count} semilla."
  many: "Una cosecha se lleva también el hoyo de enfrente, así que busca una columna llena en ambos lados. Aquí *{pit}* cosecha los dos hoyos de {other}: {count} de semillas."
  other: "Una cosecha se lleva también el hoyo de enfrente, así que busca una columna llena en ambos lados. Aquí *{pit}* cosecha los dos hoyos de {other}: {count} semillas."
tip.borrow.title: Usa sus semillas
tip.borrow.text:
  one: "Un relevo levanta los hoyos de tu rival además de los tuyos, así que cuenta más allá del primer puñado. Aquí *{pit}* levanta su {other}, continúa y cosecha {count} semilla."
  many: "Un relevo levanta los hoyos de tu rival además de los tuyos, así que cuenta más allá del primer puñado. Aquí *{pit}* levanta su {other}, continúa y cosecha {count} de semillas."
  other: "Un relevo levanta los hoyos de tu rival además de los tuyos, así que cuenta más allá del primer puñado. Aquí *{pit}* levanta su {other}, continúa y cosecha {count} semillas."
tip.small-first.title: Planea las dos siembras
tip.small-first.text:
  one: "La mayor cosecha no siempre es el mejor comienzo. Aquí *{pit}* cosecha poco y prepara *{other}*: {count} semilla en un turno, más que de cualquier otra forma."
  many: "La mayor cosecha no siempre es el mejor comienzo. Aquí *{pit}* cosecha poco y prepara *{other}*: {count} de semillas en un turno, más que de cualquier otra forma."
  other: "La mayor cosecha no siempre es el mejor comienzo. Aquí *{pit}* cosecha poco y prepara *{other}*: {count} semillas en un turno, más que de cualquier otra forma."
tip.leave-nothing.title: No dejes nada
tip.leave-nothing.text:
  one: "Si no puedes cosechar, fíjate en lo que dejas. Tras {other}, tu rival cosecha {count} semilla. Tras *{pit}*, ninguna."
  many: "Si no puedes cosechar, fíjate en lo que dejas. Tras {other}, tu rival cosecha {count} de semillas. Tras *{pit}*, ninguna."
  other: "Si no puedes cosechar, fíjate en lo que dejas. Tras {other}, tu rival cosecha {count} semillas. Tras *{pit}*, ninguna."
tip.hoard.title: Acumula
tip.hoard.text:
  one: "Deja crecer un hoyo. Si tu rival se queda sin semillas antes, todo eso es tuyo. Aquí *{pit}* gana, pero sembrar {other}, con {count} semilla, pierde."
  many: "Deja crecer un hoyo. Si tu rival se queda sin semillas antes, todo eso es tuyo. Aquí *{pit}* gana, pero sembrar {other}, con {count} de semillas, pierde."
  other: "Deja crecer un hoyo. Si tu rival se queda sin semillas antes, todo eso es tuyo. Aquí *{pit}* gana, pero sembrar {other}, con {count} semillas, pierde."
tip.raid.title: Asalta
tip.raid.text:
  one: "Haz caer tu última semilla en un hoyo tuyo vacío frente a uno lleno. Aquí *{pit}* termina en tu {other} vacío y captura {count} semilla."
  many: "Haz caer tu última semilla en un hoyo tuyo vacío frente a uno lleno. Aquí *{pit}* termina en tu {other} vacío y captura {count} de semillas."
  other: "Haz caer tu última semilla en un hoyo tuyo vacío frente a uno lleno. Aquí *{pit}* termina en tu {other} vacío y captura {count} semillas."
tip.keep-options.title: Conserva opciones
tip.keep-options.text: Como en el ajedrez, ten lista una buena respuesta para todo. Tras *{pit}* puedes capturar juegue lo que juegue tu rival, y ninguna otra jugada gana.
tip.starve.title: Hazle pasar hambre
tip.starve.text: Mantén cada hoyo tan bajo que no pase de tu granero. Nada cruza a tu rival, y las cuentas exactas dan jugadas extra. Aquí *{pit}* lo logra y gana; {other} llena de más un hoyo y pierde.
tip.ride.title: Aprovecha la avalancha
tip.ride.text: "Si caes sobre semillas, sigues: busca una cadena que termine en tu granero. Aquí *{pit}* cae en {other}, lo levanta, termina en tu granero y te da otra jugada."
tip.chain.title: Captura en cadena
tip.chain.text:
  one: "Busca hoyos rivales seguidos con una o dos semillas. Aquí *{pit}* termina en su {other} y se lleva tres hoyos de una vez: {count} semilla."
  many: "Busca hoyos rivales seguidos con una o dos semillas. Aquí *{pit}* termina en su {other} y se lleva tres hoyos de una vez: {count} de semillas."
  other: "Busca hoyos rivales seguidos con una o dos semillas. Aquí *{pit}* termina en su {other} y se lleva tres hoyos de una vez: {count} semillas."
tip.guard.title: Cuida tus unos y doses
tip.guard.text:
  one: "Un hoyo tuyo con una o dos semillas es un blanco. Aquí su {other} está a punto de caer en tu {pit} y llevarse {count} semilla. Juega antes *{pit}* y no capturará nada."
  many: "Un hoyo tuyo con una o dos semillas es un blanco. Aquí su {other} está a punto de caer en tu {pit} y llevarse {count} de semillas. Juega antes *{pit}* y no capturará nada."
  other: "Un hoyo tuyo con una o dos semillas es un blanco. Aquí su {other} está a punto de caer en tu {pit} y llevarse {count} semillas. Juega antes *{pit}* y no capturará nada."
tip.make-even.title: Caza los hoyos impares
tip.make-even.text:
  one: "Tu última semilla vuelve par un hoyo impar, y así lo captura. Aquí *{pit}* termina en su {other} y se lleva {count} semilla."
  many: "Tu última semilla vuelve par un hoyo impar, y así lo captura. Aquí *{pit}* termina en su {other} y se lleva {count} de semillas."
  other: "Tu última semilla vuelve par un hoyo impar, y así lo captura. Aquí *{pit}* termina en su {other} y se lleva {count} semillas."
tip.tuzdik.title: Gana un tuzdik
tip.tuzdik.text: "Termina en un hoyo rival que tenga dos, y te dará semillas el resto de la partida. Aquí *{pit}* hace de su {other} tu tuzdik: cada semilla que caiga ahí va a tu granero."

lesson.sow.ask: "Cada lado tiene una fila de hoyos y un granero. Gana quien reúne más semillas. Para *sembrar*, elige un hoyo de tu fila: sus semillas caen una a una en los hoyos siguientes y en tu granero. Prueba *{pit}*."
lesson.sow.wrong: Esa jugada también vale, pero empieza por *{pit}*, el hoyo junto a tu granero.
lesson.sow.done: Una semilla cayó en tu granero, donde está a salvo. La otra siguió hasta la fila de tu rival.
lesson.extra-move.ask: "Tu rival ya jugó. Ahora, un truco: si tu *última* semilla cae en tu granero, *juegas otra vez*. ¿Qué hoyo tiene las semillas justas?"
lesson.extra-move.wrong: "La última semilla debe caer justo en tu granero. Cuenta un paso por semilla: *{pit}* tiene dos y está a dos pasos."
lesson.extra-move.done: "¡Justo en tu granero, así que sigue siendo tu turno!"
lesson.capture.ask: Si tu última semilla cae en un *hoyo vacío de tu fila*, la *capturas* con todas las de enfrente. Acabas de vaciar un hoyo. ¿Puedes caer ahí?
lesson.capture.wrong: Busca el hoyo vacío de tu fila que tiene cuatro semillas enfrente, y cuenta hacia atrás. *{pit}* termina justo ahí.
lesson.capture.done: "¡Captura! Tu semilla y las cuatro de enfrente van a tu granero."
lesson.ending.ask: Tu rival ya jugó y solo tiene semillas en un hoyo. La partida *termina* cuando se vacía una fila, y te quedas con lo que haya en la tuya. Captura sus últimas semillas.
lesson.ending.wrong: Sus últimas semillas están frente a un hoyo vacío de tu fila. La única semilla de *{pit}* cae ahí.
lesson.ending.done: Su fila está vacía, así que las semillas de la tuya también son para ti. ¡Ganas 32 a 16! Eso es todo el Kalah.
lesson.saada.ask: "Cada lado tiene una fila de hoyos. Gana la ronda quien consigue más semillas. Para *sembrar*, elige un hoyo de tu fila: sus semillas caen una a una en los hoyos siguientes, por ambas filas. Prueba *{pit}*."
lesson.saada.wrong: Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus tres semillas.
lesson.saada.done: Tres semillas, tres hoyos. El hoyo *siguiente* estaba vacío, y eso detiene la siembra. Esa parada se llama *saada*.
lesson.relay.ask: "Tu rival ya jugó. Si el hoyo *después* de tu última semilla tiene semillas, las levantas y sigues sembrando: es un *relevo*. ¿Qué hoyo inicia uno?"
lesson.relay.wrong: Ahí el hoyo después de tu última semilla está vacío, así que paras. *{pit}* se acaba justo antes de un hoyo con semillas.
lesson.relay.done: "¡Un relevo! Levantaste el hoyo siguiente y seguiste hasta una saada. Los relevos levantan de ambas filas y pueden dar muchas vueltas."
lesson.reap.ask: Tu rival ya jugó. Ahora, a ganar semillas. En una saada, mira *justo después del hoyo vacío*. Si hay semillas, las *cosechas* con las de enfrente. Busca el hoyo que cosecha.
lesson.reap.wrong: "Necesitas este patrón: tu última semilla, un hoyo vacío y luego uno con semillas. *{pit}* lo forma."
lesson.reap.done: Cosechaste el hoyo tras el hueco y el de enfrente. Esas semillas van a tu granero.
lesson.second-sowing.ask: Cosechar da una *segunda siembra*, así que sigue siendo tu turno. ¿Puedes cosechar otra vez?
lesson.second-sowing.wrong: "Busca el mismo patrón: tu última semilla, un hoyo vacío y luego semillas. *{pit}* lo forma."
lesson.second-sowing.done: "¡Cinco semillas más! El máximo son dos siembras por turno, así que ahora juega tu rival."
lesson.twigs.ask: Tu rival ya jugó. Una *ronda termina* cuando queda una semilla o ninguna en el tablero. Cosecha una vez más para terminarla.
lesson.twigs.wrong: Eso deja demasiadas semillas en el tablero. *{pit}* cosecha los dos hoyos que siguen llenos.
lesson.twigs.done: "¡Ganas la ronda, 44 a 26! Cada cual rellena sus hoyos desde su granero, con cinco semillas por hoyo. Tu rival no puede llenar dos, y unas *ramitas* los cierran en esta ronda. Pierde la partida quien no puede llenar ni un hoyo."
