# Spanish. This translation was made by a language model, and corrections are
# welcome. en.yaml explains the placeholders and markup.
#
# Pit: hoyo. Seed: semilla. Store: granero. Sow: sembrar. Reap: capturar.
# Lap: tanda. Relay: relevo. Round: ronda. Twig: ramita. The reader is "tú".

language: Español
language-in-english: Spanish
about: Juega Ali Guli Mane, Kalah y otros mancalas con amigos o contra la CPU
welcome: "Juega al mancala en el chat: Ali Guli Mane, Kalah, Avalanche, Oware y Toguz Kumalak. Desafía a alguien o a la CPU, y toca un hoyo para sembrarlo. Una lección dura tres minutos."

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
player.cpu: CPU
player.cpu-level: "CPU (nivel {level})"
player.cpu-suited: "CPU (tu nivel)"
player.guest: Invitado
player.south: Sur
player.north: Norte

game.aliguli: Ali Guli Mane
game.kalah: Kalah
game.avalanche: Avalancha
game.oware: Oware
game.toguz: Toguz Kumalak
game.bestemshe: Bestemshe
game.pallanguzhi: "Pallanguzhi"
game.congkak: "Congkak"
game.sungka: "Sungka"
game.mangala: "Mangala"
game-order: "oware, avalanche, sungka"

# Commands, and their options where a platform lists those: at most 100 characters each
command.play: Empieza una partida con alguien o con la CPU
command.learn: Aprende un juego en tres minutos
command.board: Trae el tablero al final del chat
command.move: Siembra un hoyo por su letra
command.games: Muestra tus partidas, o las de aquí
command.draw: Ofrece o acepta un empate
command.resign: Abandona una partida
command.rules: Lee las reglas de un juego
command.hint: Pide una pista contra la CPU
command.undo: Deshaz una jugada contra la CPU
command.replay: Mira de nuevo el último turno
command.review: Analiza una partida o posición
command.record: Obtén la partida en texto
command.puzzle: Resuelve el problema del día
command.tips: Aprende algo de estrategia
command.invite: Obtén un código para jugar con alguien de otro chat
command.join: Únete a una partida con su código
command.stats: Mira tu historial y tu puntuación
command.top: Mira la clasificación
command.style: Elige emojis, texto, imágenes, animación o palabras
command.prefs: Idioma, avisos y problema diario
command.settings: Configura este chat (admins)
command.forget: Borra tus datos
command.privacy: Qué datos tuyos se guardan
command.help: Muestra los comandos
command.start: "Inicio: tus partidas y el problema del día"
command.tournament: Organiza un suizo, una eliminatoria o una liga
menu.challenge: Desafiar
option.game: Qué juego
option.opponent: A quién desafiar
option.cpu: Juega contra la CPU en este nivel
option.against: "Juega con cualquiera, con alguien que invites o con quien esté a tu lado"
option.first: Quién empieza
option.clock: Tiempo por jugada, de 1m a 30d, o none
option.rated: Si la partida cuenta para la puntuación
option.seeds: "Semillas por hoyo"
option.pits: "Hoyos por fila"
option.saadas: "Máximo de siembras por turno"
option.ending: "Si te toca con la fila vacía"
option.rounds: "De 1 a 99, o all"
option.capture: "Cuándo captura tu hoyo vacío"
option.board: "Inicio uniforme o al azar"
option.house: "Más reglas, como pasu=4"
option.pit: La letra del hoyo
option.code: El código de la invitación
option.player: De quién mostrar el historial
option.which: "El de hoy, otro o una dificultad"
option.style: Cómo se dibujan los tableros
option.language: El idioma de las respuestas que recibes
option.pings: Si el bot puede avisarte
option.daily: El problema del día en privado
option.games: Partidas de la serie
option.format: Cómo se empareja
option.stages: "Suizo: cuántas fases"
option.starts: "Cuándo: 30m, 19:00 o viernes 19:00"
option.every: Repetir, como 7d
option.pace: "Liga: tiempo por fase"
option.timezone: Como Europe/Madrid
option.name: Nombre del torneo
option.where: Tus partidas, o las de este chat
option.from: Posición inicial
option.record: Una partida en texto
option.file: Archivo de partida
option.notation: Qué notación

# Buttons: short, as up to four share a row on a phone
button.accept: Aceptar
button.decline: Rechazar
button.cancel: Cancelar
button.start: Empezar
button.continue: Seguir tu partida
button.home: Inicio
button.new-game: Nueva partida
button.all: Todas tus partidas
button.play: Jugar
button.play-cpu: Jugar con la CPU
button.learn: Aprender
button.more: Más juegos
button.options: "Opciones"
button.back: Atrás
button.save: Guardar
button.done: "Listo"
button.rules: Reglas
button.house-rules: "Reglas de casa"
button.hint: Pista
button.undo: Deshacer
button.replay: Repetir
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
button.daily-puzzle: Problema del día
button.daily-on: Cada día
button.daily-off: No enviar más
button.share-puzzle: Compartir
button.turning: Jugada clave
button.step: Paso a paso
button.refresh: Actualizar
button.summary: Resumen
button.round: Ronda {round}
button.privacy: Privacidad
button.my-data: Mis datos
button.forget: Borrar mis datos
button.forget-yes: Sí, borrar todo
button.abort: Terminar la partida
button.menu: Más
button.close: Cerrar
button.style: Estilo
button.in-words: En palabras
button.level: "Nivel {level}"
button.accept-short: "Aceptar: 2 rondas"
button.accept-full: "Aceptar: completa"
button.friend: Desafiar a alguien
button.find: "Buscar rival"
button.share: "Enviar a alguien"
button.in-chat: "Jugar en su chat"
button.change: "Cambiar juego"
button.cpu-meanwhile: "Jugar con la CPU mientras"
button.show-game: "Ver la partida"
button.group: Añadir a un grupo
button.copy: Copiar
button.first: Primera
button.last: Última
button.private: Seguir en privado
button.claim: "Reclamar la victoria"
button.rest: Ver el resto en privado
button.open-sign-up: Abrir inscripción
button.new-tournament: Nuevo torneo
button.next-game: Siguiente partida
button.join: Unirse
button.leave: Salir
button.leave-yes: Sí, salir
button.manage: Gestión
button.watch: Mirar
button.export: Exportar
button.standings: Tabla
button.pairings: Cruces
button.bracket: "Cuadro"
button.crosstable: "Resultados"
button.players: "Participantes"
button.stage: "Fase {stage}"
button.remove-player: Expulsar a alguien
button.settle: Decidir un cruce
button.cancel-tournament: Cancelarlo
button.cancel-yes: Sí, cancelarlo
button.yes: Sí
button.explore: Explorar
button.try: Jugar aquí
button.solution: Solución
button.try-again: "Probar de nuevo"
button.retry-mistakes: "Corregir"
button.next-mistake: "Siguiente error"

greeting: "*¡Esto es el mancala!* Siembra y reúne más semillas que tu rival."
greeting.boards: "Elige el tablero que prefieras."
greeting.play: "Toca un juego para jugar contra {name}. Kalah es el más fácil."
home.title: "*¡Hola de nuevo*, {name}!"
help.title: "*Comandos de Mancala*"
help.basics: Lo básico
help.playing: En la partida
help.study: Reglas y estudio
help.people: Con otros
help.settings: Ajustes
help.examples: "Por ejemplo: `/play game=kalah cpu=1`"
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
setup.next-level: "★ es tu próximo nivel en {game}."
setup.against-anyone: "Rival: quien acepte en este chat."
setup.against-friend: "Rival: la persona que invites."
setup.against-next: "Rival: la próxima persona que quiera el mismo juego."
setup.tournament: "*Nuevo torneo*"
setup.question: "*Reglas de la casa* · pregunta {step} de {steps}"
field.game: Juego
field.opponent: Rival
field.first: Quién empieza
field.clock: Reloj
field.rated: Puntuación
field.seeds: Semillas
field.pits: Hoyos
field.rounds: Rondas
field.games: Partidas
field.format: Formato
field.stages: Fases
field.starts: Inicio
explain.game: "¿Qué juego?"
explain.opponent: "Juega con una persona o con la CPU, del nivel 1, principiante, al 10, maestro."
explain.first: "¿Quién empieza?"
explain.clock: "¿Cuánto puede durar cada jugada? Quien agota su tiempo recibe un aviso, y después pierde."
explain.rated: "¿Debe el resultado cambiar las puntuaciones?"
explain.seeds: "¿Con cuántas semillas empieza cada hoyo?"
explain.pits: "¿Cuántos hoyos tiene cada fila?"
explain.saadas: "Acabas de ganar semillas y puedes volver a sembrar. ¿Cuántas veces puedes sembrar en un turno?"
explain.sowings: "La última semilla en tu granero te da otra jugada. ¿Cuántas jugadas caben en un turno? Sin límite, quien empieza puede ganar en un turno."
explain.ending: "Te toca, pero tu fila está vacía. ¿Qué pasa?"
explain.next: "Terminó una ronda. ¿Quién empieza la siguiente?"
explain.rounds: "¿Cuántas rondas? Un número par es justo para ambos. Con «Todas» se sigue hasta que alguien no pueda llenar un hoyo: a menudo 20 rondas o más."
explain.capture: "Tu última semilla cae en un hoyo vacío de tu fila. ¿Cuándo la capturas, junto con el hoyo de enfrente?"
explain.board: "¿Todos los hoyos empiezan igual, o las semillas se reparten al azar, igual para ambos?"
explain.facing: "Se te acaban las semillas y el hoyo siguiente está vacío. Ganas las 3 que hay detrás. ¿Ganas también las 5 de enfrente?"
explain.pasu: "Mientras siembras, un hoyo llega a cuatro semillas, o a seis. ¿Se gana en el acto? Eso se llama *pasu* (vaca)."
explain.taker: "Tu semilla hace un pasu en la fila rival. ¿Quién lo gana?"
explain.direction: "¿Hacia dónde siembras por tu propia fila?"
explain.games: "¿Cuántas partidas? El inicio se alterna, así que 2 es lo justo. Gana quien venza más, y luego quien sume más semillas."
explain.format: El suizo cabe en una tarde y no elimina a nadie. La eliminatoria es un cuadro. En la liga juegan todos contra todos, durante días.
explain.stages: "¿Cuántos rivales tiene cada cual? Auto basta para hallar un ganador."
explain.starts: "¿Cuánto dura la inscripción?"
value.opponent.easy: CPU (fácil)
value.opponent.medium: CPU (medio)
value.opponent.hard: CPU (difícil)
value.opponent.master: CPU (maestro)
value.opponent.anyone: Cualquiera
value.opponent.friend: "Alguien que conoces"
value.first.me: Yo
value.first.them: Rival
value.first.random: Al azar
value.clock.none: Sin reloj
value.rated.yes: Puntúa
value.rated.no: Amistosa
value.ending.cleared: "Paso"
value.ending.empty-side: "Fin de ronda"
value.rounds.all: Todas
value.capture.always: Siempre
value.capture.occupied: "Con semillas enfrente"
value.capture.none: Nunca
value.capture.lap: "Tras mi granero"
value.board.even: Uniforme
value.board.random: Al azar
value.sowings.all: "Sin límite"
value.direction.anticlockwise: "A la derecha ↺"
value.direction.clockwise: "A la izquierda ↻"
value.facing.yes: "Sí, las 8"
value.facing.no: "No, solo las 3"
value.pasu.none: "No"
value.pasu.4: "Sí, con cuatro"
value.pasu.6: "Sí, con seis"
value.taker.owner: "Mi rival"
value.taker.sower: "Yo"
value.next.alternate: "Por turnos"
value.next.loser: "Quien perdió"
value.next.winner: "Quien ganó"
value.opponent.here: Dos en este móvil
value.which.daily: El de hoy
value.which.more: Otro
value.which.easy: "Fácil"
value.which.medium: "Medio"
value.which.hard: "Difícil"
value.where.mine: Mías
value.where.here: Aquí
value.format.swiss: Suizo
value.format.knockout: Eliminatoria
value.format.league: Liga
value.stages.auto: Auto
value.starts.manual: Cuando yo diga
value.starts.typed: A la hora indicada

# The rules in force, in plain words
goal.aliguli: Toca un hoyo para sembrarlo. Gana quien reúna más.
goal.kalah: Toca un hoyo para sembrar hacia tu granero. Gana quien guarde más.
goal.avalanche: Toca un hoyo para sembrar hacia tu granero. Gana quien guarde más.
goal.oware: Toca un hoyo para sembrarlo. Se gana con 25.
goal.toguz: Toca un hoyo. Se gana con 82.
goal.bestemshe: Toca un hoyo. Se gana con 26.
goal.pallanguzhi: Toca un hoyo para sembrarlo. Gana quien reúna más.
goal.congkak: Toca un hoyo para sembrar hacia tu granero. Gana quien guarde más.
goal.sungka: Toca un hoyo para sembrar hacia tu granero. Gana quien guarde más.
goal.mangala: Toca un hoyo para sembrar hacia tu granero. Gana quien guarde más.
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
rule.sowings:
  one: "{count} siembra por turno."
  many: "Hasta {count} de siembras por turno."
  other: "Hasta {count} siembras por turno."
rule.rounds:
  one: "{count} ronda."
  many: "{count} de rondas."
  other: "{count} rondas."
rule.pasu: "El hoyo que llega a {count} se gana: un pasu."
rule-word.rounds.all: Se juegan rondas hasta que alguien no pueda llenar un hoyo.
rule-word.ending.cleared: La ronda termina al vaciarse el tablero.
rule-word.ending.empty-side: La ronda termina cuando quien debe sembrar tiene la fila vacía.
rule-word.capture.always: La última semilla en un hoyo propio vacío captura, aunque no haya nada enfrente.
rule-word.capture.occupied: La última semilla en un hoyo propio vacío captura solo si hay semillas enfrente.
rule-word.capture.none: No hay capturas.
rule-word.capture.lap: "La última semilla en un hoyo propio vacío captura solo tras pasar por tu granero."
rule-word.board.random: Las semillas se reparten al azar.
rule-word.sowings.all: "Un turno no limita las jugadas extra."
rule-word.facing.yes: "Ganas también el hoyo de enfrente."
rule-word.facing.no: "El hoyo de enfrente se queda."
rule-word.pasu.none: "Ningún hoyo se gana por llenarlo."
rule-word.taker.owner: "Es de quien tiene esa fila."
rule-word.taker.sower: "El hoyo lleno (pasu) es de quien siembra."
rule-word.next.alternate: "Se empieza por turnos."
rule-word.next.loser: "Quien pierde empieza la siguiente."
rule-word.next.winner: "Quien gana empieza la siguiente."
rule-word.direction.anticlockwise: "Sentido antihorario."
rule-word.direction.clockwise: "Sentido horario."
reminder.capture.occupied: captura solo con semillas enfrente
reminder.capture.none: sin capturas
terms.first: "Primera jugada: {name}."
terms.clock: "Reloj: {time} por jugada."
terms.no-clock: Sin reloj.
terms.rated: Puntúa.
terms.unrated: Amistosa.

# Challenges
challenge.named: "¡{name} desafía a {opponent} a una partida de *{game}*!"
challenge.open: "¡{name} desafía a cualquiera a una partida de *{game}*!"
challenge.invite: "{name} invita a alguien a jugar *{game}*."
challenge.invited: "¡{name} te desafía a una partida de *{game}*!"
challenge.share: "¡Juega {game} conmigo!"
challenge.waiting: "Buscando a alguien para jugar *{game}*…"
challenge.pool: "Empieza aquí cuando alguien pida el mismo juego. Solo verá tu nombre y tus jugadas."
challenge.nobody-came: "Nadie más pidió {game} a tiempo."
challenge.code: "Reenvía esto a tu rival, que me envía"
challenge.link: "o abre {link}"
challenge.expiry: "Caduca: {time}"
challenge.accepted: "{opponent} aceptó el desafío de {name} ({game})."
challenge.declined: "{opponent} rechazó el desafío de {name} ({game})."
challenge.withdrawn: "{name} canceló su desafío ({game})."
challenge.expired: El desafío de {name} ({game}) caducó.
challenge.aborted: Un admin cerró el desafío de {name} ({game}).
challenge.aborted-by: "{admin}, admin, cerró el desafío de {name} ({game})."
challenge.length: Una partida completa suele llevar cientos de jugadas. Dos rondas, unas 60.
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
board.to-move: "*Turno de* {name}"
board.thinking: "{name} está pensando…"
board.undone: Se deshizo tu última jugada.
board.must-feed: "Tu rival no tiene semillas: dale."
board.countdown: "⏳ Jugadas restantes si nadie captura: {count}"
board.again: "{name} *juega otra vez*"
board.deadline: "⏱ Hasta {time}"
board.row: "{name}, {side}. Granero: {store}. Hoyos: {pits}."
board.earlier: "Siembras previas, en Repetir: {count}"
board.taken-back: Tuve que volver a una copia guardada de esta partida. Si hubo más jugadas, se perdieron.
board.clock-waits: "⏱ El reloj espera a la próxima jugada"
board.clock-paused: "⏱ En pausa hasta que pueda escribir en el chat"
board.claimable: "⏱ Juega antes de {time}, o puedes perder"
board.capped: "No puntúa: se agotó el cupo diario con este rival."
board.unsearched: "La CPU jugó al azar: esto se parece a tu partida puntuada."
board.private: "{name} y {opponent} siguen {game} en privado. El resultado llegará aquí."
board.thread: "{name} – {opponent} · {game}"
mark.chosen: elegido
mark.taken: capturado
mark.closed: cerrado
mark.burnt: "cerrado (quemado)"
mark.tuzdik: ganado para siempre (tuzdik)
result.game.won: "🏆 {name} *gana*, {score}"
result.game.level: "🤝 *Empate*, {score}"
result.round.won: "{name} *gana la ronda {round}*, {score}"
result.round.level: "*Ronda {round} empatada*, {score}"
result.none: "*Sin resultado*, {score}"
note.relay.aliguli: "💡 ¿Sin semillas? Toma el hoyo siguiente y sigue, si no está vacío."
note.relay.avalanche: "💡 Si la última cae sobre otras, se levanta ese hoyo y se sigue."
note.take.aliguli: "💡 Al parar ante un hoyo vacío, capturas el siguiente y el de enfrente."
note.take.kalah: "💡 La última semilla en un hoyo tuyo vacío captura el de enfrente."
note.take.oware: "💡 Si la última deja dos o tres en su fila, captura."
note.take.toguz: "💡 Deja par su hoyo y lo capturas."
note.take.pallanguzhi: "💡 Al parar en un hoyo vacío, ganas el siguiente."
note.store: "💡 La última semilla en tu granero da otra jugada."
note.second-sowing: "💡 Capturar da otra jugada."
note.tuzdik: "💡 El hoyo con bandera suma a su dueño."
note.grand-slam: "💡 Una jugada que vaciaría su fila no captura nada."
note.refilled: "💡 Los hoyos se llenan desde los graneros."
note.pasu: "💡 *Pasu*: el hoyo que llega a cuatro (o seis, si se acordó) se gana al momento."
story.reaped: "{pit}, captura *{count}*"
story.captured: "{pit}, captura *{count}*"
story.stored: "{pit}, guarda {count}"
story.gained: "{pit}, gana *{count}*"
story.tuzdik: "{pit}, *se queda el hoyo {other}*"
story.grand-slam: "{pit}, no puede vaciar la fila"
story.passed: "{name} no tiene semillas y pasa"
story.forced:
  one: "Luego {count} jugada forzada"
  many: "Luego {count} jugadas forzadas"
  other: "Luego {count} jugadas forzadas"
story.sowings:
  one: "{count} siembra"
  many: "{count} siembras"
  other: "{count} siembras"
story.sown: "siembra {pit}"
story.pasu: "pasu {gains}"
colour.South: naranja
colour.North: azul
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
move.reaped: Paró en el hoyo vacío {spot} y *capturó {count}* de {pits}.
move.barren: Paró en el hoyo vacío {spot}, sin nada que capturar detrás.
move.grand-slam: Se llevaría todas las semillas de la otra fila, así que no se lleva ninguna (grand slam).
move.tuzdik:
  one: "Hizo de {spot} un *tuzdik*: gana {count} semilla y todas las que caigan ahí."
  many: "Hizo de {spot} un *tuzdik*: gana {count} de semillas y todas las que caigan ahí."
  other: "Hizo de {spot} un *tuzdik*: gana {count} semillas y todas las que caigan ahí."
move.banked:
  one: "{count} fue al granero."
  many: "{count} fueron al granero."
  other: "{count} fueron al granero."
move.pasu: "Hoyos llenados y ganados (*pasu*): {gains}."
move.tuzdik-paid:
  one: "{count} pasó por el tuzdik a {side}."
  many: "{count} pasaron por el tuzdik a {side}."
  other: "{count} pasaron por el tuzdik a {side}."
move.again: Siembra otra vez.
move.passed: "{side} no tiene semillas y pasa."
ending.cleared: El tablero quedó limpio.
ending.stalled: "Nadie capturó en {limit} jugadas."
ending.empty-row: Una fila quedó vacía.
ending.unfed: Nada llega a la fila vacía.
ending.outright: Es más de la mitad de las semillas.
ending.repeated: La posición se repitió.
ending.overlong: "Esa siembra no paraba."
ending.swept: "{side} suma {count}."
ending.rest: "{side} se vació y suma {count}."
round.closing: "🌿 A {name} le faltan semillas para {pits}"
round.burning: "🔥 {name} no llena {pits}: se cierran (quemados)"
offer.playing: "{name} ofrece un empate."
offer.paused: "{name} toca Parar aquí. ¿Tú también?"
resign.ask: "{name}, ¿de verdad quieres rendirte?"
resign.card: "¿De verdad quieres rendirte en esta partida?"
outcome.resigned: "{name} se rindió."
outcome.stopped: Pararon de común acuerdo.
outcome.timed-out: "{name} agotó su tiempo."
outcome.unstarted: Anulada antes de que ambos jugaran.
outcome.shelved: Quedó inactiva y se archivó.
outcome.aborted: Un admin terminó esta partida.
outcome.aborted-by: "{name}, admin, terminó esta partida."
outcome.cannot-fill: "{name} no tiene semillas para seguir."
outcome.ratings: "Puntuaciones: {changes}"
outcome.new-best: "⭐ ¡Tu mejor victoria en {game}!"
outcome.agreed: De común acuerdo.
outcome.no-show: "{name} no se presentó. No puntúa."
alarm.nudge: "{name}, es tu turno en {game} contra {opponent}."
alarm.warning: "⏱ {name}, tienes {time} para jugar en {game} contra {opponent}, o pierdes."
alarm.unstarted: "⏱ {name}, tienes {time} para jugar en {game} contra {opponent}, o la partida se anula."
alarm.claimable: "⏱ {name}, tienes {time} para jugar en {game}. Después, {opponent} podrá reclamar la victoria."
done.move: Jugaste {pit}.
done.draw-offered: Tu oferta de empate está en el tablero.
done.drawn: La partida termina en empate.
done.resigned: Te rendiste.
done.staying: La partida sigue.

# Lists of games
games.title: "*Tus partidas*"
games.none: No tienes partidas en curso.
games.tap: Toca un número para traer ese tablero.
games.hidden: "En otros chats: {count}"
games.elsewhere: "en otro chat"
games.nearby: "en otro canal o tema de aquí"
games.direct: "en nuestro chat privado"
games.which: "¿A qué partida te refieres? Toca su número o responde a su tablero."
games.more: "…y {count} más."
games.here: "*Partidas de aquí.* Toca un número para mirar."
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
stats.beaten: "nivel {level} superado"
stats.key: "Las cifras son victorias-empates-derrotas."
stats.recent: "*Partidas recientes*"
stats.assisted: "con ayuda o acortadas {record}"
stats.versus: "Tú contra esta persona: {record}"
stats.titles: "🏆 Torneos ganados: {titles}"
top.title: "*Clasificación: {game}*"
top.none: Aquí aún no ha terminado ninguna partida puntuable de este juego.
top.provisional: Un ? marca una puntuación provisional, con pocas partidas recientes.
top.record: "{won} G, {lost} P"
tournament.list: "*Torneos de aquí.* Toca un número para traer su tarjeta."
tournament.phase.sign-up: "*Inscripción abierta.* Participantes: {count}"
tournament.phase.running: "*Fase {stage} de {stages}*"
tournament.phase.finished: "*Clasificación final*"
tournament.phase.cancelled: "*Cancelado*"
tournament.games: "Partidas por cruce: {count}."
tournament.starts: "Empieza: {time}"
tournament.every: "Se repite tras {time}."
tournament.pace: "Tiempo entre fases: {time}."
tournament.next-stage: "Próxima fase: {time}"
tournament.reminder: "⏰ {name} empieza pronto: {time}"
tournament.bye: "{name} descansa"
tournament.withdrawn: fuera
tournament.removed: "expulsión"
tournament.removed-by: "expulsión por {name}"
tournament.cancelled-by: "*Cancelado* por {name}"
tournament.reason.forfeit: "por ausencia"
tournament.reason.ruled: "por decisión"
tournament.reason.ruled-by: "lo decidió {name}"
tournament.reason.higher-seeded: "empate: gana el cabeza de serie"
tournament.stages: "Fases: {count}."
tournament.stages-so-far: "Fases: {count}, más si entra más gente."
tournament.fewer-stages: "Solo caben {stage} de {stages} fases sin repetir rival."
tournament.more: "…y {count} más"
tournament.tie-break.swiss: "Desempate entre paréntesis: puntos de sus rivales."
tournament.tie-break.league: "Desempate entre paréntesis: puntos entre sí."
tournament.seed-share: "Luego, su parte de las semillas."
tournament.crosstable: "+2 ganó al número 2, −2 perdió, =2 empató. ° sin jugar."
tournament.told.bye: "{name}: sin rival en la fase {stage}, que cuenta como victoria."
tournament.told.title: "🏆 {name}: ¡*título conseguido* en {tournament}!"
tournament.no-title: "El primer puesto solo da título con una partida ganada jugando."
tournament.board: "torneo, fase {stage}"
tournament.board-named: "{name}, fase {stage}"
tournament.joined: "Te inscribiste en {name}. Tus tableros llegarán aquí."
tournament.joined-late: "Te inscribiste, y juegas desde la siguiente fase."
tournament.open-chat: "Tus tableros llegan a nuestro chat. Ábrelo y toca Iniciar: {link}"
tournament.leave: "¿Salir y perder las partidas que te quedan?"
tournament.left: Saliste del torneo.
tournament.cancel: "¿Cancelarlo y terminar sus partidas sin resultado?"
tournament.cancel-own: "Estás jugando, así que antes pierdes tus partidas. ¿Cancelarlo y terminar las demás sin resultado?"
tournament.remove-ask: "¿Expulsar a {name}? Todos verán que lo hiciste tú."
tournament.settle-ask: "¿Cambiar {pairing} a «{verdict}»? Todos verán que lo hiciste tú."
tournament.concede: Juegas en este cruce, así que solo puedes cederlo.
tournament.remove: Toca un número para expulsar a esa persona.
tournament.settle: Toca el número de un cruce para decidirlo o corregirlo.
tournament.verdict: "¿Cómo termina?"
tournament.verdict.wins: "Gana {name}"
tournament.verdict.drawn: Empate
tournament.verdict.both-lose: Pierden ambos
tournament.export.results: Resultados
tournament.export.games: Partidas
series.terms: "Serie de {games} partidas, empezando por turnos."
series.game-of: "partida {game}/{games}"
series.game: "partida {game}"
series.score: "Partidas: {score}"
series.won: "{name} *gana la serie*, {score}"
series.awarded: "{name} *gana la serie*"
series.won-on-seeds: "{name} *gana la serie* por semillas, {score}"
series.level: "*Serie empatada*"

# Refusals: at most 200 characters, as they may be shown in a toast
refusal.not-seated: Estás mirando esta partida. Empieza la tuya con `/play`.
refusal.not-your-turn: Aún no es tu turno.
refusal.your-turn: "Es tu turno. Solo puede reclamar quien espera."
refusal.too-soon: "Tu rival aún tiene tiempo. El tablero dice hasta cuándo."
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
refusal.old-board: "El tablero ya avanzó; nada cambió."
refusal.not-now: Ese botón no se puede usar ahora.
refusal.bad-button: "Ese botón no hace nada aquí. Empieza de nuevo con `/play`."
refusal.not-your-card: Estos botones son de otra persona. Obtén los tuyos con `/play` o `/help`.
refusal.other-chat: Esa partida se juega en otro chat.
refusal.own-game: "Juegas esa partida, así que no puedes terminarla aquí. Ríndete o pídeselo a otro admin."
refusal.two-chats: "Esa partida se comparte con otro chat: solo sus jugadores pueden terminarla."
refusal.gone: Esa partida ya no se conserva. Empieza otra con `/play`.
refusal.no-game: "No tienes partida en curso aquí. Empieza una con `/play` o busca las tuyas con `/games`."
refusal.practising: "Ahora no hay nada que jugar aquí. Toca el botón bajo el tablero."
refusal.no-moves: Aún no hay ninguna jugada.
refusal.old-puzzle: Ya hay un problema nuevo. Resuélvelo con `/puzzle` y compártelo.
refusal.shared: Ya lo compartiste.
refusal.nothing-to-review: Para un análisis hace falta una ronda o partida terminada.
refusal.started: "Eso ya está en marcha."
refusal.rematched: "La siguiente partida ya está lista, más abajo."
refusal.erased: Justo estaba borrando tus datos, así que eso no se guardó. Inténtalo de nuevo en un momento.
refusal.opponent-gone: Tu rival se fue. Empieza otra partida con `/play`.
refusal.masked: No sé quién eres si escribes como el grupo o un canal. Usa los botones, empezando por `/play`.
refusal.not-a-person: Esa cuenta no puede jugar. Nombra a una persona o juega contra la CPU con `/play cpu=1`.
refusal.yourself: No puedes desafiarte a ti. Nombra a otra persona o juega contra la CPU con `/play cpu=1`.
refusal.nobody-here: "Esa persona no ve este chat. Envíale una invitación."
refusal.pool-terms: "Con alguien desconocido se sortea quién empieza, con el tablero habitual. Para elegirlo, invita a alguien."
refusal.waiting: "Ya estás esperando rival para ese juego. Míralo en `/games`."
refusal.invite-opponent: Una invitación es para quien tenga su código, así que no lleva rival. Para nombrar a alguien, usa `/play`.
refusal.cannot-follow: Aquí no puedo actualizar un tablero por mi cuenta. Usa esto en un chat directo conmigo o en un canal donde pueda escribir.
refusal.wrong-channel: Los admins solo permiten partidas nuevas en ciertos canales o temas. Prueba allí o en un chat directo conmigo.
refusal.too-many-games:
  one: "Puedes tener {count} partida a la vez. Antes termina, abandona o cancela esa; `/games` la muestra."
  many: "Puedes tener {count} de partidas a la vez. Antes termina, abandona o cancela una; `/games` las muestra."
  other: "Puedes tener {count} partidas a la vez. Antes termina, abandona o cancela una; `/games` las muestra."
refusal.challenger-full: Tu rival tiene demasiadas partidas en curso para empezar esta.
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
refusal.challenge-open: "Ya hay un desafío abierto entre ustedes. Respóndelo o cancélalo antes."
refusal.no-tournaments: Los torneos necesitan un servidor o grupo donde yo pueda escribir.
refusal.tournament-opponent: Un torneo no nombra a nadie. Se entra con su botón Unirse.
refusal.too-many-tournaments: "Este chat ya tiene {count} torneos. Termina o cancela uno."
refusal.too-many-own: "Ya tienes {count} torneos en marcha aquí. Termina o cancela uno."
refusal.no-timezone: "¿En qué zona horaria está este chat? Un admin lo indica una vez, como en `/settings timezone=Asia/Kolkata`. Luego repite la hora."
refusal.bad-start: "Aquí es {now}. Indica una hora posterior, dentro de un año."
refusal.not-member: Este torneo es para su grupo. Si estás en él, toca Unirse en la tarjeta del torneo.
refusal.own-pairing: No puedes decidir contra tu propio rival. Pídeselo a otro admin.
refusal.own-gain: Esa corrección te haría subir en la tabla. Pídesela a un admin que no juegue.
refusal.no-files: Aquí no puedo enviar archivos. Pide permiso a un admin.
refusal.tournament.too-many: Siguen en marcha demasiados torneos anteriores. Termina o cancela uno.
refusal.tournament.already-joined: Ya te inscribiste.
refusal.tournament.not-joined: Esa persona no está en este torneo.
refusal.tournament.barred: Te expulsaron de este torneo.
refusal.tournament.full: Este torneo está completo.
refusal.tournament.entry-closed: Ya es tarde para unirse a este.
refusal.tournament.too-few: Hacen falta dos personas para empezar.
refusal.tournament.already-started: Ya empezó.
refusal.tournament.already-over: "Ese torneo terminó. `/tournament` abre otro."
refusal.tournament.already-decided: Ese ya es su resultado, o ya se emparejó la fase siguiente.
refusal.in-play: Eso se parece demasiado a una partida que juegas contra alguien. Prueba cuando esa partida avance.
pit.no-such: Este tablero no tiene hoyo {pit}. Elige {choices}.
pit.closed: Una ramita cierra el hoyo {pit} en esta ronda. Elige {choices}.
pit.burnt: "El hoyo {pit} está quemado y no juega en esta ronda. Elige {choices}."
pit.tuzdik: "Tu rival se quedó con el hoyo {pit} (un tuzdik). Elige {choices}."
pit.empty: El hoyo {pit} está vacío. Elige {choices}.
pit.not-feeding: La otra fila está vacía y {pit} no llega a ella. Elige {choices}.
pit.endless: La siembra de {pit} no acabaría nunca. Elige otro hoyo.
fault.not-saved: No pude guardarlo, así que nada cambió. Puede que el disco del servidor esté lleno. Prueba más tarde.
fault.damaged: El registro de esa partida está dañado y no se puede seguir. ¡Lo siento! Empieza otra con `/play`.
fault.stopping: Me estoy reiniciando. Prueba en un momento.
fault.unexpected: Algo falló de mi lado. Tus partidas están a salvo; prueba otra vez.
fault.undelivered: No pude mostrar eso aquí. Tus partidas están a salvo; prueba otra vez.

# What people type, as lists with commas. Every language's words are understood everywhere.
# typed.against comes before an opponent, typed.filler is skipped, and typed.command suggests a command
typed.cpu: ordenador, computadora
typed.level: "nivel"
typed.easy: fácil
typed.medium: medio
typed.hard: difícil
typed.master: maestro
typed.anyone: cualquiera
typed.here: aquí
typed.rated: puntuada
typed.unrated: amistosa
typed.untimed: sin reloj
typed.me-first: yo primero, empiezo yo
typed.swiss: suizo, sistema suizo
typed.knockout: eliminatoria, eliminación directa
typed.league: liga, todos contra todos
typed.best-of: al mejor de, mejor de
typed.rounds: rondas, ronda
typed.against: con, contra
typed.filler: al, el, la, y
typed.minutes: minuto, minutos
typed.hours: hora, horas
typed.days: día, días, dia, dias
typed.today: hoy
typed.tomorrow: mañana
typed.monday: lunes
typed.tuesday: martes
typed.wednesday: miércoles
typed.thursday: jueves
typed.friday: viernes
typed.saturday: sábado
typed.sunday: domingo
typed.command.resign: rendirse, abandonar, salir
typed.command.play: jugar, nueva
typed.command.board: tablero
typed.command.move: mover, sembrar
typed.command.undo: deshacer
typed.command.top: clasificacion
typed.command.stats: perfil
typed.command.prefs: idioma
typed.command.learn: aprender

# Mistyped commands. {word} is what was typed
input.unknown-command: No tengo ningún comando «{word}». Prueba {command}.
input.not-a-command: Toca los botones para jugar o escribe la letra de un hoyo. `/play` empieza una partida y `/help` muestra el resto.
input.bad-pit: Indica la letra de un hoyo, de la A en adelante, como en `/move C`.
input.unknown-game: No conozco el juego «{word}». Elige {choices}.
input.unknown-option: "{game} no tiene la opción «{word}». Elige {choices}."
input.unknown-person: No sé quién es «{word}». Menciona a esa persona con @, respóndele, o elige anyone o cpu.
input.related-game: "No tengo «{word}». El juego más parecido aquí es {game}: elige {choices}."
input.unknown-word: "No entiendo «{word}». Para {game}, escribe nombre=valor, donde el nombre es {choices}."
input.near-miss: "No conozco «{word}». ¿Querías decir {choices}?"
input.unclear-value: "No sé a qué se refiere «{word}». Escribe {choices}."
input.bad-value: "{name} no puede ser «{word}». Elige {choices}."
input.bad-clock: El reloj no puede ser «{word}». Indica minutos enteros de 1m a 30d, como 10m, 2h o 3d, o none.
input.set-twice: "{name} tiene dos valores distintos. Deja uno."
input.here-and-other: "«here» es para dos personas con un solo teléfono, así que no nombres a otro rival."
input.two-opponents: Elige a una persona o a la CPU, no a ambas.
input.clock-needed: Toda partida de torneo lleva reloj, para que termine. Indica uno de 1m a 30d.
input.swiss-only: "Solo `format=swiss` admite un número de fases."
input.league-only: "Solo `format=league` admite pace."
input.which-rounds: "¿Qué quieres decir? Para ese número de rivales, escribe stages={word}. Para ese número de rondas por partida, escribe rounds={word}."
input.bad-zone: "No conozco la zona horaria «{word}». Indica una región y su ciudad principal, como Europe/Madrid o America/Lima, o UTC."
input.long-name: El nombre de un torneo admite hasta 60 caracteres.
input.bad-position: "No se puede jugar {game} desde ahí. Indica filas, graneros y turno, con {word} semillas en total: {choices}"
input.rated-from: "Una partida desde una posición nunca puntúa. Quita `rated`."

# Preferences and settings
style.emoji: Emojis
style.text: Texto
style.picture: Imagen
style.animated: Animado
style.card: "¿Cómo quieres ver tus tableros? Palabras sirve para lectores de pantalla."
style.set: "Tus tableros ahora se ven como: {style}."
style.chat-rules: "Tu estilo ahora es: {style}. Los tableros de este chat mantienen el que eligieron sus admins."
style.challenger-rules: "Tu estilo ahora es: {style}. Un tablero compartido mantiene el de quien lanzó el desafío."
style.no-files: "Tu estilo ahora es: {style}. Aquí no puedo enviar imágenes, así que estos tableros usan emojis."
style.words: Palabras
prefs.card: |
  *Tus preferencias*
  Idioma: {language}
prefs.auto: Automático
prefs.pings-on: Con avisos
prefs.pings-off: Sin avisos
prefs.daily-on: Con problema diario
prefs.daily-off: Sin problema diario
prefs.daily-comes: Cada día te llega un problema al chat privado, a la hora en que lo activaste.
prefs.daily-elsewhere: El problema diario llega a nuestro chat privado, así que actívalo allí. No cambió nada.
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
settings.anonymous: "Si un botón te rechaza por ser anónimo, escribe el cambio, como `/settings style=text`, o hazme admin."
settings.menu.organisers: Torneos
settings.menu.threads: Hilos
settings.organisers.anyone: Organiza cualquiera
settings.organisers.admins: Organizan admins
settings.threads.on: Un hilo por partida
settings.threads.off: En el canal
settings.timezone: "Zona horaria: {zone}"
privacy.card: |
  *Privacidad*
  Guardo tu ID, nombre, preferencias, resultados y puntuaciones hasta que los borres.
  {games}
  Si me envías el registro de una partida, lo guardo 7 días. No guardo otros mensajes ni doy tus datos a nadie más.
privacy.games: Las partidas y los torneos terminados se guardan {time}.
privacy.games-forever: Las partidas y los torneos terminados se guardan para siempre.
privacy.contact: "Responsable de este bot: {contact}"
privacy.policy: "Política completa: {link}"
privacy.data: Esto es todo lo que tengo guardado sobre ti.
privacy.in-private: Aquí no puedo enviarte un archivo privado. Pídemelo en un chat directo.
forget.ask: |
  *¿Borrar tus datos?*
  Te rendirás en tus partidas, y tu nombre, puntuaciones, historial y preferencias se borrarán para siempre. Tus rivales conservan sus partidas, sin tu nombre. Los mensajes ya enviados siguen en los chats.
forget.done: Listo. Ya te olvidé.
forget.kept: No se borró nada.

# Replays and records
record.file: Aquí está el registro, en un archivo que lee el comando replay del programa mancala.
record.read: "Leído como {format}."
record.lost-name: "Omito un nombre que no está en UTF-8."
record.runs-on: "Con nuestras reglas acaba en la jugada {move} de {moves}."
record.which: "*¿Qué partida?* Hay {games}."
record.gone: Ya no tengo esa partida. Envíala de nuevo.
record.empty: "Ahí no veo ninguna partida. Envíala como la da `/record`, o de PlayOK, Aualé o PlayStrategy."
record.too-large: "Ese archivo pasa de {limit} KB. Envía menos partidas o usa el programa mancala, que lee 10 MB."
record.no-downloads: Mi servidor no puede pasarme archivos. Pega el texto del archivo.
record.not-fetched: No pude descargar ese archivo. Envíalo de nuevo o pega su texto.
record.not-text: No puedo leer ese archivo como texto. Guarda la partida en UTF-8 y envíala de nuevo.
record.too-long: "Esa partida es demasiado larga: el máximo aquí es de 5000 jugadas."
record.unreadable: "Leída como {format}, la jugada {move} no se entiende: {word}"
record.illegal: "Leída como {format}, la jugada {move} no se puede hacer: {word}"
record.wrong-seat: "Leída como {format}, la jugada {move} sale de la otra fila: {word}"
record.disagrees: "Leída como {format}, la jugada {move} dice {word}, pero según las reglas es {want}"
record.other-reading: "La jugada {move} no se puede hacer, pero todas valen como {format}. Si es eso, añade {choices}."
record.ambiguous: "*¿Cómo están escritas estas jugadas?* Cada programa nombra los hoyos a su manera, y cada una da otra partida. Su marcador está en el botón."
record.unclosed: "En la partida hay un {word} sin cerrar. ¿Se cortó el final?"
record.bad-heading: "No entiendo la línea `rules:` o `from:`. Copia la partida entera, como la da `/record`."
record.bad-position: "La partida empieza en una posición imposible: {word}"
record.unknown-game: "Esa partida es de un juego que no conozco: {word}"
record.wrong-game: "Una partida de {word} no se escribe como {format}. Revisa el juego y el formato."
record.needs-rules: "¿De qué juego es? Ponlo antes de las jugadas, como en `/review kalah CFb`."
record.has-start: Esa partida ya trae sus reglas y su inicio. Envíala sola.
record.unwritable: "Ese formato no admite esta partida. Elige {choices}."
notation.mancala: nuestras letras
notation.ogn: OGN de Aualé
notation.playok: PlayOK
notation.playstrategy: PlayStrategy
notation.1-13: hoyos 1–6 y 8–13
notation.0-5: hoyos 0–5
notation.1-6: hoyos 1–6
replay.turn: "*{game}*: el último turno"
replay.game:
  one: "*{game}*: la partida entera, {count} jugada"
  many: "*{game}*: la partida entera, {count} de jugadas"
  other: "*{game}*: la partida entera, {count} jugadas"
replay.lap: "Tanda {lap}: {count} desde {from}, hasta {to}"
replay.pasu: "🐄 Pasu en {spot}: {count} para {side}"
replay.store: el granero {side}
replay.cut: "…y así, hasta:"
replay.not-sent: No pude enviar el archivo, así que aquí va como texto.

# The coach
outlook.ahead.proved: "Demostrado: con juego perfecto ganas por {count}."
outlook.ahead.estimate: "Estimación: ganas por cerca de {count}."
outlook.behind.proved: "Demostrado: con juego perfecto pierdes por {count}."
outlook.behind.estimate: "Estimación: pierdes por cerca de {count}."
outlook.level.proved: "Demostrado: con juego perfecto hay empate."
outlook.level.estimate: "Estimación: el final es parejo."
outlook.match.won: "Con juego perfecto ganas la partida entera."
outlook.match.lost: "Con juego perfecto tu rival gana la partida entera."
outlook.match.unproved: "No está demostrado quién gana la partida entera."
tips.count: "{game}, consejo {tip} de {tips}"
learn.which: |
  *Aprende jugando*, en unos tres minutos.
  Ali Guli Mane es el juego de relevos del sur de la India. Kalah es el que se vende como Mancala, y el más sencillo.
learn.step: "*Aprende {game}* · paso {step} de {steps}"
puzzle.daily: "*Problema del día*"
puzzle.extra: "*Problema*"
puzzle.mistake: "*Otra vez la jugada {move}*"
puzzle.task: "Busca la mejor jugada."
puzzle.improve: "Jugaste *{pit}*. Busca la mejor jugada."
puzzle.wrong:
  one: "✗ *{pit}* da {count} semilla menos que la mejor jugada."
  many: "✗ *{pit}* da {count} de semillas menos que la mejor jugada."
  other: "✗ *{pit}* da {count} semillas menos que la mejor jugada."
puzzle.wrong-later: "✗ *{pit}* es peor para las rondas siguientes."
puzzle.missed.raid: "Otro hoyo gana más de inmediato."
puzzle.missed.chain: "Otro hoyo abre una *cadena* de turnos."
puzzle.missed.relay: "Otro hoyo abre un *relevo largo*."
puzzle.missed.tuzdik: "Otro hoyo lleva a un *tuzdik*."
puzzle.missed.trap: "Otro hoyo da fruto en tu próximo turno."
puzzle.missed.defence: "Otro hoyo le da menos a tu rival."
puzzle.missed.distant: "La pérdida entera se ve más tarde."
puzzle.solved: "🎉 *¡Resuelto!*"
puzzle.solution: "La solución es *{pit}*."
puzzle.best:
  one: "*{pit}* supera a las demás por {count} semilla."
  many: "*{pit}* supera a las demás por {count} de semillas."
  other: "*{pit}* supera a las demás por {count} semillas."
puzzle.basis.proved: "Está demostrado."
puzzle.basis.estimate: "Calculado, no demostrado."
puzzle.theme.raid: "Un *asalto*: capturas de inmediato."
puzzle.theme.chain: "Una *cadena* de turnos extra."
puzzle.theme.relay: "Un *relevo largo*: la siembra sigue y sigue."
puzzle.theme.tuzdik: "Un *tuzdik*: su hoyo ahora te paga."
puzzle.theme.trap: "Una *trampa*: da fruto en tu próximo turno."
puzzle.theme.defence: "Una *defensa*: con {other} tu rival ganaría {seeds}."
puzzle.no-mistake: "Bien mirado, aquí no queda ningún error claro."
puzzle.streak:
  one: "Racha de problemas: {count} día (récord: {best})."
  many: "Racha de problemas: {count} de días (récord: {best})."
  other: "Racha de problemas: {count} días (récord: {best})."
puzzle.not-clean: "La racha pide acertar a la primera."
puzzle.shared: "🧩 {name} resolvió el problema de mancala del {date}."
puzzle.shared-clean: "🧩 {name} resolvió el problema de mancala del {date} *a la primera*."
puzzle.your-turn: "¿Y tú? {link}"
puzzle.forward: Reenvíalo a alguien. No revela nada.
review.title: Análisis
review.progress: Analizando… jugada {done} de {total}.
review.cost: "{name} regaló *{whole},{tenths}* semillas por jugada."
review.turned: "Dio un giro en la jugada {move}, cuando {name} jugó {pit}."
review.no-turn: "Ninguna jugada le dio la vuelta."
review.figures.proved: Todo esto está demostrado.
review.figures.estimate: En parte estimado.
review.shallow: Había muchos análisis a la vez, así que este es menos profundo. Pídelo de nuevo más tarde.
review.move: "*Jugada {move} de {moves}*"
review.picks: "{name} va a jugar *{pit}*."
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
review.lead.proved: "Tras {pit}, {name}: +{count} (demostrado)."
review.lead.estimate: "Tras {pit}, {name} lleva cerca de {count}."
review.level.proved: "Tras {pit} hay empate (demostrado)."
review.level.estimate: "Tras {pit} parece parejo."
review.match: "{name} puede forzar la victoria en la partida entera."
review.better-match.proved: "*{pit}* era mejor para las rondas siguientes (demostrado)."
review.better-match.estimate: "*{pit}* parece mejor para las rondas siguientes (estimación)."
review.plot: "Gráfico de la ventaja de naranja en la ronda, que va de {low} a {high}."
review.costliest: "Peores jugadas, en semillas:"
review.whole-game: "partida"
review.punished.proved: "Se castiga con {line}"
review.punished.estimate: "Quizá sigue: {line}"
study.title: Estudio
study.line.proved: "Mejor línea: {line}"
study.line.estimate: "Probable: {line}"
study.match: "Partida: {results}"
study.win: "victoria"
study.draw: "empate"
study.loss: "derrota"
study.unproved: "sin demostrar"
study.values.proved: "*Juega* {name}. Cada botón da la ventaja final, demostrada."
study.values.estimate: "*Juega* {name}. Cada botón da la ventaja final; con ? es estimada."

# How to play
rules.options: "*Opciones* de `/play`"
rules.house.aliguli: "*Reglas de la casa.* Hay familias que dejan el hoyo de enfrente, o ganan un hoyo en cuanto llega a cuatro: un *pasu* 🐄. Elige las tuyas en `/play`."
rules.house.pallanguzhi: "*El inicio más justo* es con 3, 6 u 8 semillas por hoyo: con el mejor juego, la primera ronda acaba con solo 2 de diferencia. Con 5, quien empieza saca 14."
rules.option: "{name}: {choices} (normalmente {default})"
rules.aliguli: |
  De Karnataka, en el sur de la India. Cada lado tiene siete hoyos. Las semillas viajan en sentido antihorario, y los graneros solo guardan lo ganado.

  *Sembrar.* Levanta uno de tus hoyos y deja una semilla en cada hoyo siguiente, por ambas filas. Al vaciar la mano, levanta el hoyo *siguiente* y continúa. Cada puñado es una tanda.

  *Capturar.* Si el hoyo siguiente está vacío, paras: es una *saada*. Si el de después tiene semillas, las ganas junto con las de enfrente y puedes sembrar otra vez, hasta el límite del turno. Con la fila vacía, pasas.

  *Una ronda* termina cuando queda una semilla o ninguna, y lo que queda es de quien tiene esa fila. También termina tras 20 siembras sin captura; esa regla es nuestra, no de la tradición.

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
rules.bestemshe: |
  Un juego rápido de Kazajistán. Cinco hoyos de cinco semillas. Las semillas viajan en sentido antihorario, y los graneros solo guardan lo ganado.

  *Sembrar.* Levanta uno de tus hoyos, devuélvele una semilla y deja una en cada hoyo siguiente. Una semilla sola simplemente avanza un hoyo.

  *Capturas* un hoyo rival si tu última semilla lo deja par.

  *El final.* Se gana con 26 semillas. Si no tienes qué sembrar, o nadie captura en 200 jugadas, cada cual se queda con su fila y gana quien tenga más semillas.
rules.toguz: |
  De Kazajistán y Kirguistán. Nueve hoyos de nueve semillas. Las semillas viajan en sentido antihorario, y los graneros solo guardan lo ganado.

  *Sembrar.* Levanta uno de tus hoyos, devuélvele la primera semilla y deja una en cada hoyo siguiente. Una semilla sola simplemente avanza un hoyo.

  *Capturas* un hoyo rival si tu última semilla lo deja par.

  *Tuzdik.* Si tu última semilla deja allí justo tres, ese hoyo es tuyo: cada semilla que caiga en él va a tu granero. Puedes tener uno. Contando a lo largo de su fila, no puede ser el noveno hoyo ni tener el mismo número que el de tu rival.

  *El final.* Se gana con 82 semillas. Si no tienes qué sembrar, o ningún granero crece en 200 jugadas, cada cual se queda con su fila y gana quien tenga más semillas.
rules.pallanguzhi: |
  De Tamil Nadu. Siete hoyos de cinco semillas. Se siembra en sentido antihorario.

  *Sembrar.* Levanta un hoyo tuyo y deja una semilla en cada uno de los siguientes. ¿Sin semillas? Levanta el *siguiente* y sigue. Si está vacío, paras y ganas el de después.

  *Pasu* 🐄. El hoyo que llega a cuatro va al momento a quien tiene esa fila.

  *La ronda* termina si quien debe jugar no tiene semillas, o solo queda una. Cada cual se queda su fila. También la cortamos tras 20 jugadas sin ganar nada.

  *La ronda siguiente.* Rellena tus hoyos con lo ganado. Los que no llenes se cierran. Pierde quien no llena ni uno.
rules.congkak: |
  De Malasia e Indonesia. Siete hoyos de siete semillas. Se siembra en sentido horario.

  *Sembrar.* Levanta un hoyo tuyo y deja una semilla en cada uno de los siguientes y en tu granero. Si la última cae sobre otras, levántalas y sigue. Si cae en tu granero, *repites*.

  *Capturas* si cae en un hoyo tuyo vacío: la ganas con el hoyo de enfrente.

  *El final* llega si quien debe jugar no tiene semillas. Cada cual se queda su fila, y gana quien tenga más. Si hay otra ronda, los hoyos que no llenes se *queman* 🔥.

  Quien empieza puede ganar en un turno. Nuestro `sowings=3` lo impide.
rules.sungka: |
  De Filipinas. Siete hoyos de siete semillas. Se siembra en sentido horario.

  *Sembrar.* Levanta un hoyo tuyo y deja una semilla en cada uno de los siguientes y en tu granero. Si la última cae sobre otras, levántalas y sigue. Si cae en tu granero, *repites*.

  *Capturas* si cae en un hoyo tuyo vacío con semillas enfrente: ganas ambos.

  *El final* llega al vaciarse el tablero; sin semillas, pasas. Gana quien tenga más. Si hay otra ronda, los hoyos que no llenes se *queman* 🔥.

  El primer turno puede ser larguísimo. Nuestro `sowings=3` lo impide.
rules.mangala: |
  De Turquía. Seis hoyos de cuatro semillas. Se siembra en sentido antihorario.

  *Sembrar.* Levanta un hoyo tuyo. Devuelve una semilla y deja una en cada hoyo siguiente y en tu granero. Una semilla sola avanza. Si la última cae en tu granero, *repites*.

  *Capturas* un hoyo rival si tu última semilla lo deja par. Si cae en un hoyo tuyo vacío con semillas enfrente, ganas ambos.

  *El final* llega al vaciarse una fila. *Quien la tiene se lleva todo lo que queda*, y gana quien reúna más.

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
  one: "Juega *{pit}*: captura {count} semilla."
  many: "Juega *{pit}*: captura {count} de semillas."
  other: "Juega *{pit}*: captura {count} semillas."
hint.second-sowing:
  one: "Juega *{pit}*: captura {count} semilla, y vuelves a sembrar con más por capturar."
  many: "Juega *{pit}*: captura {count} de semillas, y vuelves a sembrar con más por capturar."
  other: "Juega *{pit}*: captura {count} semillas, y vuelves a sembrar con más por capturar."
hint.extra-move: "Juega *{pit}*: la última semilla cae en tu granero, así que *juegas otra vez*."
hint.defend:
  one: "Juega *{pit}*: frena su amenaza de capturar {count} semilla en {other}."
  many: "Juega *{pit}*: frena su amenaza de capturar {count} de semillas en {other}."
  other: "Juega *{pit}*: frena su amenaza de capturar {count} semillas en {other}."
hint.deny:
  one: "Juega *{pit}*: no le dejas nada que capturar, mientras que {other} le daría {count} semilla."
  many: "Juega *{pit}*: no le dejas nada que capturar, mientras que {other} le daría {count} de semillas."
  other: "Juega *{pit}*: no le dejas nada que capturar, mientras que {other} le daría {count} semillas."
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
hint.pasu: "Juega *{pit}*: llena un hoyo, que se gana al momento (*pasu*). Así ganas {count}."
hint.lookahead: "Juega *{pit}*: ahora no captura nada, pero no veo jugada que resulte mejor."
hint.next-round: "Juega *{pit}*: te da el mejor comienzo en la próxima ronda."

tip.reap-both.title: Captura dos hoyos a la vez
tip.reap-both.text:
  one: "Una captura se lleva también el hoyo de enfrente, así que busca una columna llena en ambos lados. Aquí *{pit}* captura los dos hoyos de {other}: {count} semilla."
  many: "Una captura se lleva también el hoyo de enfrente, así que busca una columna llena en ambos lados. Aquí *{pit}* captura los dos hoyos de {other}: {count} de semillas."
  other: "Una captura se lleva también el hoyo de enfrente, así que busca una columna llena en ambos lados. Aquí *{pit}* captura los dos hoyos de {other}: {count} semillas."
tip.borrow.title: Usa sus semillas
tip.borrow.text:
  one: "Un relevo levanta los hoyos de tu rival además de los tuyos, así que cuenta más allá del primer puñado. Aquí *{pit}* levanta su {other}, continúa y captura {count} semilla."
  many: "Un relevo levanta los hoyos de tu rival además de los tuyos, así que cuenta más allá del primer puñado. Aquí *{pit}* levanta su {other}, continúa y captura {count} de semillas."
  other: "Un relevo levanta los hoyos de tu rival además de los tuyos, así que cuenta más allá del primer puñado. Aquí *{pit}* levanta su {other}, continúa y captura {count} semillas."
tip.small-first.title: Planea las dos siembras
tip.small-first.text:
  one: "La mayor captura no siempre es el mejor comienzo. Aquí *{pit}* captura poco y prepara *{other}*: {count} semilla en un turno, más que de cualquier otra forma."
  many: "La mayor captura no siempre es el mejor comienzo. Aquí *{pit}* captura poco y prepara *{other}*: {count} de semillas en un turno, más que de cualquier otra forma."
  other: "La mayor captura no siempre es el mejor comienzo. Aquí *{pit}* captura poco y prepara *{other}*: {count} semillas en un turno, más que de cualquier otra forma."
tip.leave-nothing.title: No dejes nada
tip.leave-nothing.text:
  one: "Si no puedes capturar, fíjate en lo que dejas. Tras {other}, tu rival captura {count} semilla. Tras *{pit}*, ninguna."
  many: "Si no puedes capturar, fíjate en lo que dejas. Tras {other}, tu rival captura {count} de semillas. Tras *{pit}*, ninguna."
  other: "Si no puedes capturar, fíjate en lo que dejas. Tras {other}, tu rival captura {count} semillas. Tras *{pit}*, ninguna."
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
tip.ride.title: Aprovecha el relevo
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
tip.calve.title: "Mira de quién es el pasu"
tip.calve.text: "A un hoyo de tres le falta una para ser pasu, y lo gana quien tiene esa fila. Aquí *{pit}* llena uno tuyo, pero {other} daría cuatro semillas a tu rival."
tip.run-out.title: "Vacíate primero"
tip.run-out.text: "Quien vacía su fila se lleva la otra. Aquí *{pit}* da otra jugada, y luego {other} captura y vacía la tuya: sus últimas {count} también son tuyas."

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
lesson.stop.ask: "Cada lado tiene una fila de hoyos. Gana la ronda quien consigue más semillas. Para *sembrar*, elige un hoyo de tu fila: sus semillas caen una a una en los hoyos siguientes, por ambas filas. Prueba *{pit}*."
lesson.stop.wrong: Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus tres semillas.
lesson.stop.done: Tres semillas, tres hoyos. El hoyo *siguiente* estaba vacío, y eso detiene la siembra.
lesson.relay.ask: "Tu rival ya jugó. Si el hoyo *después* de tu última semilla tiene semillas, las levantas y sigues sembrando: es un *relevo*. ¿Qué hoyo inicia uno?"
lesson.relay.wrong: Ahí el hoyo después de tu última semilla está vacío, así que paras. *{pit}* se acaba justo antes de un hoyo con semillas.
lesson.relay.done: "¡Un relevo! Levantaste el hoyo siguiente y seguiste hasta uno vacío. Los relevos levantan de ambas filas y pueden dar muchas vueltas."
lesson.reap.ask: Tu rival ya jugó. Ahora, a ganar semillas. Al parar, mira *justo después del hoyo vacío*. Si hay semillas, las *capturas* con las de enfrente. Esa parada se llama *saada*. Busca el hoyo que captura.
lesson.reap.wrong: "Necesitas este patrón: tu última semilla, un hoyo vacío y luego uno con semillas. *{pit}* lo forma."
lesson.reap.done: Capturaste el hoyo tras el hueco y el de enfrente. Esas semillas van a tu granero.
lesson.second-sowing.ask: Capturar da una *segunda siembra*, así que sigue siendo tu turno. ¿Puedes capturar otra vez?
lesson.second-sowing.wrong: "Busca el mismo patrón: tu última semilla, un hoyo vacío y luego semillas. *{pit}* lo forma."
lesson.second-sowing.done: "¡Cinco semillas más! El máximo son dos siembras por turno, así que ahora juega tu rival."
lesson.twigs.ask: Tu rival ya jugó. Una *ronda termina* cuando queda una semilla o ninguna en el tablero. Captura una vez más para terminarla.
lesson.twigs.wrong: Eso deja demasiadas semillas en el tablero. *{pit}* captura los dos hoyos que siguen llenos.
lesson.twigs.done: "¡Ganas la ronda, 44 a 26! Cada cual rellena sus hoyos desde su granero, con cinco semillas por hoyo. Tu rival no puede llenar dos, y unas *ramitas* los cierran en esta ronda. Pierde la partida quien no puede llenar ni un hoyo."
lesson.avalanche-sow.ask: "Reúne más semillas en tu granero. Para *sembrar*, elige un hoyo de tu fila: sus semillas caen una a una en los hoyos siguientes y en tu granero. Prueba *{pit}*."
lesson.avalanche-sow.wrong: "Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus cinco semillas."
lesson.avalanche-sow.done: "Una semilla cayó en tu granero, donde está a salvo. La última cayó en un hoyo *vacío*, y eso termina tu turno."
lesson.avalanche-relay.ask: "Tu rival ya jugó. Si tu última semilla cae *sobre otras*, las levantas todas y sigues sembrando: es un *relevo*. ¿Qué hoyo inicia uno?"
lesson.avalanche-relay.wrong: "Tu última semilla debe caer en un hoyo con semillas, de cualquier fila. Las tres de *{pit}* llegan justo a la fila de tu rival."
lesson.avalanche-relay.done: "¡Un relevo! Levantaste el hoyo de tu rival y seguiste hasta uno vacío. Los relevos pueden dar muchas vueltas."
lesson.avalanche-store.ask: "Tu rival ya jugó. Si tu *última* semilla cae en tu granero, *juegas otra vez*. ¿Qué hoyo tiene las semillas justas?"
lesson.avalanche-store.wrong: "Cuenta un paso por semilla: *{pit}* tiene tres y está a tres pasos de tu granero."
lesson.avalanche-store.done: "¡Justo en tu granero, así que sigue siendo tu turno!"
lesson.avalanche-ending.ask: "La partida *termina* cuando se vacía una fila, y cada lado se queda con lo que haya en la suya. Vas ganando. Vacía tu fila en una jugada."
lesson.avalanche-ending.wrong: "Así queda una semilla en tu fila. La de *{pit}* cae en el hoyo siguiente, y el relevo se las lleva todas."
lesson.avalanche-ending.done: Tu fila está vacía, y tu rival se queda con la suya. ¡Ganas 25 a 23! Eso es todo en Avalancha.
lesson.oware-sow.ask: "Captura 25 semillas para ganar. Para *sembrar*, elige un hoyo de tu fila: sus semillas caen una a una en los siguientes, por ambas filas. Prueba *{pit}*."
lesson.oware-sow.wrong: "Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus tres semillas."
lesson.oware-sow.done: "Las tres pasaron a la fila de tu rival. En los graneros no se siembra: solo guardan lo que capturas."
lesson.oware-capture.ask: "Tu rival ya jugó. Si tu última semilla deja *dos o tres* en un hoyo suyo, lo *capturas*. ¿Qué hoyo lo consigue?"
lesson.oware-capture.wrong: "Tu última semilla debe caer sobre una o dos de su fila. Las cuatro de *{pit}* terminan en su hoyo de dos."
lesson.oware-capture.done: Con tu semilla son tres, y las tres van a tu granero.
lesson.oware-chain.ask: "Tu rival ya jugó. Una captura se lleva también los hoyos *justo anteriores* de su fila, mientras tengan dos o tres. Captura dos hoyos a la vez."
lesson.oware-chain.wrong: "Mira sus dos semillas sueltas, una junto a otra. Las cinco de *{pit}* dejan dos en cada hoyo."
lesson.oware-chain.done: "¡Dos hoyos a la vez! Pero no puedes dejarle sin nada: una jugada que capturaría *todas* sus semillas no captura ninguna, y si su fila está vacía debes sembrar en ella."
lesson.oware-ending.ask: "Tu rival ya jugó. Tienes 22 semillas, y *con 25 ganas* en el acto. Encuentra la captura."
lesson.oware-ending.wrong: "A su hoyo de dos le falta una semilla, y debe ser tu última. *{pit}* termina justo ahí."
lesson.oware-ending.done: Ya son 25, más de la mitad de las semillas. ¡Ganas! Ya sabes jugar al Oware.
lesson.toguz-sow.ask: "Gana 82 semillas. Para *sembrar*, elige un hoyo de tu fila: la *primera* semilla vuelve a él, y el resto cae en los siguientes. Prueba *{pit}*."
lesson.toguz-sow.wrong: "Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus cuatro semillas."
lesson.toguz-sow.done: "Una semilla se quedó y tres siguieron. Una semilla *sola* pasa al hoyo siguiente. En los graneros no se siembra."
lesson.toguz-capture.ask: "Tu rival ya jugó. Si tu última semilla deja *par* un hoyo suyo, lo *capturas*. ¿Qué hoyo lo consigue?"
lesson.toguz-capture.wrong: "Tu última semilla debe caer sobre un número impar de su fila. Las cinco de *{pit}* terminan en su hoyo de cinco."
lesson.toguz-capture.done: Con tu semilla son seis, y las seis van a tu granero.
lesson.toguz-tuzdik.ask: "Tu rival ya jugó. Si tu última semilla deja justo *tres* en un hoyo suyo, pasa a ser tu *tuzdik*. ¿Puedes hacer uno?"
lesson.toguz-tuzdik.wrong: "Busca un hoyo de dos en su fila. La semilla sola de *{pit}* da un paso y cae en él."
lesson.toguz-tuzdik.done: "¡Un tuzdik! Sus tres semillas son tuyas, y también todas las que caigan ahí. Solo puedes tener uno, y nunca en su noveno hoyo."
lesson.toguz-ending.ask: "Tu rival ya jugó. Tienes 81 semillas, y *con 82 ganas* en el acto. Deja caer una en tu tuzdik."
lesson.toguz-ending.wrong: "Así no llegas a tu tuzdik. Solo *{pit}* tiene semillas para alcanzar su fila."
lesson.toguz-ending.done: El tuzdik pasó esa semilla a tu granero. Ya son 82, ¡y ganas! Ya sabes jugar al Toguz Kumalak.
lesson.pasu.ask: "Tu rival ya jugó. El hoyo que llega a *cuatro* es un *pasu*, una vaca, y va a quien tiene esa fila. Haz uno en la tuya."
lesson.pasu.wrong: "A tu hoyo de tres le falta una semilla. *{pit}* deja una ahí al pasar."
lesson.pasu.done: "¡Un pasu! Sus cuatro semillas fueron a tu granero, y la siembra siguió."
lesson.reap-one.ask: "Tu rival ya jugó. Cuando un hoyo vacío te para, *capturas* el que está justo después. Busca la jugada que captura."
lesson.reap-one.wrong: "Necesitas esto: tu última semilla, un hoyo vacío y luego uno con semillas. *{pit}* lo logra."
lesson.reap-one.done: "¡Capturado! El hoyo de enfrente se queda. La ronda termina si quien debe jugar no tiene semillas, y la gana quien tenga más. Ya sabes jugar al Pallanguzhi."
lesson.congkak-relay.ask: "Tu rival ya jugó. Si tu última semilla cae *sobre otras*, las levantas todas y sigues sembrando: es un *relevo*. ¿Qué hoyo inicia uno?"
lesson.congkak-relay.wrong: "Tu última semilla debe caer en un hoyo con semillas, de cualquier fila. Las tres de *{pit}* llegan justo a la fila de tu rival."
lesson.congkak-relay.done: "Levantaste su hoyo y seguiste hasta uno vacío. Eso puede dar muchas vueltas. Guarda más de la mitad de las semillas y ganas."
lesson.mangala-sow.ask: "Reúne más semillas en tu granero. Para *sembrar*, elige un hoyo tuyo: la *primera* semilla vuelve a él, y el resto cae en los siguientes y en tu granero. Prueba *{pit}*."
lesson.mangala-sow.wrong: "Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus cuatro semillas."
lesson.mangala-sow.done: "Una semilla se quedó, otra cayó en tu granero y dos siguieron a la fila rival."
lesson.mangala-store.ask: "Tu rival ya jugó. Si tu *última* semilla cae en tu granero, *juegas otra vez*. Una semilla sola avanza un paso. ¿Qué hoyo lo logra?"
lesson.mangala-store.wrong: "La semilla sola de *{pit}* está a un paso de tu granero."
lesson.mangala-store.done: "¡Justo en tu granero, así que sigue siendo tu turno!"
lesson.mangala-even.ask: "Tu rival ya jugó. Si tu última semilla deja *par* un hoyo suyo, lo *capturas*. ¿Qué hoyo lo consigue?"
lesson.mangala-even.wrong: "Tu última semilla debe caer sobre un número impar de su fila. Las cinco de *{pit}* terminan en su hoyo de cinco."
lesson.mangala-even.done: "Con tu semilla son seis, y son tuyas. Una regla más: quien *vacía su fila* termina la partida y se lleva lo que queda. Ya sabes jugar al Mangala."
lesson.bestemshe-sow.ask: "Gana 26 semillas. Para *sembrar*, elige un hoyo de tu fila: la *primera* semilla vuelve a él, y el resto cae en los siguientes. Prueba *{pit}*."
lesson.bestemshe-sow.wrong: "Ya veremos jugadas así. Empieza por *{pit}* y mira dónde caen sus cuatro semillas."
lesson.bestemshe-sow.done: "Una semilla se quedó y tres siguieron. Una semilla *sola* pasa al hoyo siguiente. En los graneros no se siembra."
lesson.bestemshe-ending.ask: "Tu rival ya jugó. Tienes 22 semillas, y *con 26 ganas* al momento. Busca la captura."
lesson.bestemshe-ending.wrong: "A su hoyo de tres le falta una semilla, y debe ser tu última. *{pit}* termina justo ahí."
lesson.bestemshe-ending.done: "Ya son 26, más de la mitad. ¡Ganas! Ya sabes jugar al Bestemshe."
