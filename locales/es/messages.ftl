### Everything that hexpost says in mail and on the pages, in Spanish, for readers in Spain and
### Latin America. It is model-translated. ../en/messages.ftl explains the rules.
###
### The reader is "tú", never "vosotros" or "ustedes". No player's gender is assumed: the organisers
### are "la organización", and an opponent is "tu rival". A name that may be "el bot" never follows
### "a" or "de". Dates have no article, so sentences add "el".
###
### Terms: cell = casilla, stone = ficha, edge = borde, chain = cadena, bridge = puente, ladder (the
### tactic) = escalera, escape = escape, ladder (the ranking) = escalafón, rung = puesto, template =
### plantilla, swap = intercambio, move = jugada, game = partida, rating = puntuación, rated =
### puntuable, event = torneo, standings = clasificación, bot = bot, coach = entrenador, review =
### repaso, puzzle = problema, record = registro, receipt = acuse, digest = resumen, block =
### vetar, ban = expulsar.
###
### Forms: a side is plural, with `.art` ("las negras") and `.cap` ("Las negras"). A ladder has
### `.de` ("del escalafón"), and a month `.largo`. `Movers` has a form for each thing owned.

## Values

Black = { $scheme ->
        [red] Rojas
       *[black] Negras
    }
    .art = { $scheme ->
            [red] las rojas
           *[black] las negras
        }
    .cap = { $scheme ->
            [red] Las rojas
           *[black] Las negras
        }
White = { $scheme ->
        [red] Azules
       *[black] Blancas
    }
    .art = { $scheme ->
            [red] las azules
           *[black] las blancas
        }
    .cap = { $scheme ->
            [red] Las azules
           *[black] Las blancas
        }
BlackSide = { $board ->
        [text] { Black } (V)
       *[other] { Black }
    }
    .art = { $board ->
            [text] { Black.art } (V)
           *[other] { Black.art }
        }
WhiteSide = { $board ->
        [text] { White } (H)
       *[other] { White }
    }
    .art = { $board ->
            [text] { White.art } (H)
           *[other] { White.art }
        }
TopToBottom = { $board ->
        [upright] el borde superior derecho con el inferior izquierdo
       *[other] el borde de arriba con el de abajo
    }
LeftToRight = { $board ->
        [upright] el borde superior izquierdo con el inferior derecho
       *[other] el borde izquierdo con el derecho
    }
SwapInList = intercambio
TheLadder = { $name ->
        [main] el escalafón
       *[other] el escalafón { $name }
    }
    .de = { $name ->
            [main] del escalafón
           *[other] del escalafón { $name }
        }
Minutes = { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }
Hours = { $hours } { $hours ->
        [one] hora
       *[other] horas
    }
Days = { $days } { $days ->
        [one] día
       *[other] días
    }
DaysAndHours = { Days } y { Hours }
DaysAndBonus = { $bonus ->
        [0] { Days } para toda la partida
       *[other] { Days }, más { $bonus } por jugada
    }
DateAndTime = { Weekday } { $day } de { $month-largo } de { $year } a las { $time }
DayMonthYear = { $day } { $month } { $year }
WeekdayAndTime = { $weekday } a las { $time }
WeekdayAndDate = { $weekday } { $day } de { $month-largo }
Weekday = { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
Month = { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
    .largo = { $month ->
            [1] enero
            [2] febrero
            [3] marzo
            [4] abril
            [5] mayo
            [6] junio
            [7] julio
            [8] agosto
            [9] septiembre
            [10] octubre
            [11] noviembre
           *[12] diciembre
        }
JoinedWithAnd = { $first } y { $second }
JoinedWithComma = { $first }, { $second }
Percent = { $number } %
ButtonInText = { $label }: responde `{ $command }`.
CommandInText = «{ $command }»

## Subjects

GameSubject = Partida de Hex { $game }: { $first } contra { $second }
PuzzleSubject = Problema de Hex { $number } ({ $grade ->
        [easy] fácil
        [hard] difícil
       *[medium] medio
    })
LessonSubject = Lección de Hex: { $title }
PlainSubject = Hex por correo
AccountSubject = Hex por correo: tu cuenta
LanguageSubject = Hex por correo: tu idioma
AdoptSubject = Hex por correo: ¿es tuya esta dirección?
AlertSubject = Hex por correo: el servidor te necesita
AnnouncementSubject = Hex por correo: noticias de la organización
CoachSubject = Hex por correo: el entrenador
ConfirmSubject = Hex por correo: ¿fuiste tú?
DataSubject = Hex por correo: tus datos
DigestSubject = Hex por correo: tu resumen
GamesSubject = Hex por correo: las partidas
EventSubject = Hex por correo: { $event }
EventsSubject = Hex por correo: los torneos
HelpSubject = Hex por correo: los comandos
LadderSubject = Hex por correo: el escalafón
LessonsSubject = Hex por correo: las lecciones
OtherAddressSubject = Hex por correo: una respuesta desde otra dirección
OpeningsSubject = Hex por correo: las aperturas
PrintSubject = Hex por correo: un tablero para imprimir
QuestionSubject = Hex por correo: una pregunta
RatingsSubject = Hex por correo: las puntuaciones
RemindersSubject = Hex por correo: un recordatorio
RulesSubject = Hex por correo: las reglas
SeekSubject = Hex por correo: tu oferta de partida
StopSubject = Hex por correo: ya no te escribiré
UnwatchSubject = Hex por correo: ya no observas la partida
VacationSubject = Hex por correo: tus vacaciones
PauseSubject = Hex por correo: los relojes del club

## Mail that cannot be read

MailEncrypted =
    No pude leer tu correo porque está cifrado. Envíalo de nuevo sin cifrar, por favor; puede ir
    firmado.
MailOpaqueSigned =
    No pude leer tu correo porque el texto viene dentro de un archivo smime.p7m. Envíalo de nuevo
    sin firmar, por favor, o con firma en texto claro.
MailInWinmail =
    No pude leer tu correo porque Outlook metió el texto en winmail.dat. Envíalo de nuevo como texto
    sin formato o HTML, por favor, y no como texto enriquecido.
MailTooLarge =
    No pude leer tu correo porque es demasiado grande. Envíalo de nuevo sin adjuntos, por favor.
MailTooLong =
    No pude leer tu correo porque el texto es demasiado largo. Envíalo de nuevo sin citar los
    correos anteriores, por favor.
MailTooComplex =
    No pude leer tu correo porque tiene demasiadas partes, o están demasiado anidadas. Envíalo de
    nuevo como texto sin formato, por favor.

## Text that is no command

Usage = No entendí ese comando. Va en una línea aparte, así: `{ $example }`.
UnknownSetting = No conozco ese ajuste. Responde `ajustes` para ver los tuyos.
UnknownAdminCommand = No conozco ese comando de `admin`. Responde `ayuda admin` para ver la lista.
RecordAlone =
    Eso parece el registro de una partida. Envíalo de nuevo con `analizar`, `repasar` o `imprimir`
    en la línea de arriba.
TooManyCommands = Tu correo tiene más de { $limit } comandos, así que no ejecuté ninguno.
BadSize =
    No hay tablero de tamaño `{ $typed }`. Los tableros son cuadrados, de 2x2 a 26x26, y el habitual
    es el de 11x11.
BadLevel = No existe el nivel `{ $typed }`. Los niveles van del 1 al { $steps }.
MissingValue = La opción `{ $option }` necesita un valor, como en `{ $example }`.
UnknownOption = No conozco la opción `{ $typed }`. Envía `ayuda empezar` para ver la lista.
MistypedOption = No conozco la opción `{ $typed }`. ¿Querías decir `{ $nearest }`?
Contradiction = Las opciones `{ $one }` y `{ $other }` no pueden ir juntas. Elige una, por favor.
ClockAgainstBot = Las partidas contra el bot no tienen reloj, así que no pongas `reloj`.
LevelBetweenPeople = Solo el bot tiene niveles, así que no pongas el nivel.
BadClock =
    No entiendo el reloj `{ $typed }`. Escríbelo como en `reloj 7+2`: de 1 a { $most_days } días,
    más, como mucho, otros tantos por jugada.
BadDigest = Después de `resumen` va `sí`, `no` o una hora en punto, de 0 a 23, de tu zona horaria.
BadVacation =
    No he entendido cuándo son tus vacaciones, así que tus relojes siguen igual. Escribe, por
    ejemplo, `vacaciones 10` para diez días, `vacaciones hasta el 15 de agosto` o
    `vacaciones del 10 al 24 de agosto`. Para alargar o acortar unas vacaciones, envía sus nuevas
    fechas. Solo puedes reservar un periodo por adelantado. `fin de vacaciones` las termina, y
    `cancelar reserva` anula las reservadas.
BadTimeZone =
    No conozco la zona horaria `{ $typed }`. Indica una capital, como en `zona horaria Bogotá`, o
    prueba con su nombre en inglés.
ZonesThatFit =
    Tu correo está fechado en { $offset }. Si esa es tu hora local, elige la ciudad más cercana con
    el mismo horario de verano que tú, o la diferencia fija, que nunca cambia: { $commands }.

## Questions

DoubtGuess = No me quedó claro qué querías decir.
DoubtHedged = El resto de tu correo me hizo dudar, así que prefiero preguntar.
DoubtForeign =
    Tu correo tiene palabras que no conozco, así que prefiero preguntar. Una casilla sola se juega
    siempre al momento.
DoubtSignature = No sé si esa línea era para mí o es parte de tu firma.
DoubtQuoted = Eso estaba dentro de la cita de mi propio correo, así que prefiero preguntar.
DoubtWrapped =
    Puede que tu programa de correo haya partido en dos una línea larga. Si querías escribir dos
    líneas, envíalas de nuevo con una en blanco entre ellas.
DoubtNotAlone = Esto no tiene vuelta atrás, así que prefiero preguntar.
DoubtTapped = Es fácil darle a un botón sin querer, así que prefiero preguntar.
DoubtOtherGame = No me quedó claro a cuál de tus partidas te referías.
AskToConfirm = { $is_reply ->
        [true] Una respuesta a un correo que te envié pedía { $commands }. No pude leer su
            remitente,
       *[false] Un correo con tu dirección pedía { $commands }. No era una respuesta a uno mío,
    } así que no sé si lo enviaste tú y no he hecho nada.
AskAtOwnAddress =
    Cualquiera a quien se le reenvíe un correo mío podría pedir esto en tu nombre, así que antes te
    lo consulto.
PasswordUnconfirmed =
    Un correo con la contraseña de tu cuenta pedía { $line }. No he hecho nada, porque ahora la
    contraseña debe confirmarse, una sola vez, desde tu propio buzón.
AskAboutPassword = ¿Pusiste tú esa contraseña? { $with_move ->
        [true] Si es así, haré esa jugada y la contraseña valdrá en adelante.
       *[false] Si es así, valdrá en adelante y podrás enviar de nuevo ese comando.
    }
AskMove = { $mv ->
        [swap] ¿Quieres intercambiar contra { $opponent } en la partida { $game } y quedarte con la
            primera ficha?
       *[other] ¿Quieres jugar { $mv } contra { $opponent } en la partida { $game }?
    }
AskResign =
    ¿Te rindes en la partida { $game } contra { $opponent }? Con eso termina la partida y gana
    { $opponent }.
AskAbort = ¿Quieres anular la partida { $game } contra { $opponent }, sin resultado?
AskUndo = ¿Quieres deshacer tu última jugada contra { $opponent } en la partida { $game }?
AskConsent = ¿{ $accepts ->
        [true] Aceptas
       *[false] Rechazas
    } { $what ->
        [undo] deshacer la jugada, como pide { $opponent } en la partida { $game }
        [abort] anular la partida { $game }, como pide { $opponent }
       *[invitation] la invitación de { $opponent } a la partida { $game }
    }?
AskInGame = ¿Querías decir { $line }, en la partida { $game } contra { $opponent }?
AskPlay = ¿Empiezo una partida contra el bot, como si hubieras escrito { $line }?
AskLeaveLadder = ¿Quieres salir del escalafón? Perderías tu puesto.
AskLeaveFurtherLadder = ¿Quieres salir del escalafón { $name }? Perderías tu puesto.
AskWithdraw =
    ¿Quieres retirarte de ese torneo, como si hubieras escrito { $line }? Perderías las partidas que
    tengas en curso en él.
AskDelete = ¿Borro tu cuenta para siempre? Con eso te rindes en tus partidas, y no hay vuelta atrás.
AskSignup =
    ¿Te registro como { $name }, con la contraseña de ese correo? Quien la conozca podrá jugar por
    ti.
AskAddAddress = ¿Añado { $address } a tu cuenta? Quien lea ese buzón podrá jugar por ti.
AskStop = ¿Dejo de enviar correos a esta dirección?
AskOther = ¿Querías decir { $line }?
AskThen = Después ejecutaría { $commands }.
OrElse = Si lo que querías era { $commands }, responde con eso.
JoinedWithOr = { $first } o { $second }
AskOrganisers = ¿Envío tu mensaje a la organización del club?
HowToAnswer = { $is_move ->
        [true] Responde `sí` para jugarla, o `no`, o envía otra jugada. Todavía no se ha jugado
            nada.
       *[false] Responde `sí` o `no`. Todavía no ha cambiado nada.
    }
HowToConfirm = Si fuiste tú, responde `sí` y lo haré. Si no, ignora este correo.
BoardAsItWouldBe = El tablero quedaría así:
QuestionDropped = De acuerdo, no hago nada.
StillAsking = No logré entender eso como una respuesta. Responde solo `sí` o `no`, por favor.
NothingToConfirm =
    No hay nada que confirmar. Si te pregunté algo, fue hace demasiado tiempo o ya está resuelto, o
    respondiste a otro correo.

## Explanations

NoCommand = No encontré ninguna jugada ni ningún comando en tu correo.
NothingTyped = No vi nada escrito: escribe encima del texto citado, por favor.
ReadAs = Empieza por { $line }.
UnreadLine = No encontré ninguna jugada ni ningún comando en la línea { $line }.
DidYouMean = ¿Querías decir { $name }? Entonces responde { $line }.
HowToChat = Si tus palabras eran solo para { $opponent }, envíalas de nuevo después de `decir`.
UnknownMail =
    No me consta el correo al que respondiste, así que no he hecho nada con tu respuesta. Puede que
    el servidor se haya restaurado desde una copia de seguridad. Así tengo tus partidas:
NoMovePlayed = No encontré ninguna jugada en tu correo.
CellNotPlayed = Tomé { $cell } por un comentario. Para jugar ahí, responde `{ $cell }`.
IfYouMeant = No me quedó claro qué querías decir, y no puede haber sido { $line }.

## A reply from another address

SentElsewhere =
    Respondiste a un correo que envié a otra dirección, así que no he hecho nada con tu respuesta.
AskedKnownAddress =
    He escrito a esa dirección para preguntar si esta también es tuya. Un `sí` a ese correo hace lo
    mismo que `añadir dirección`, y entonces podrás jugar desde las dos.
HowToAddAddress =
    Si las dos direcciones son tuyas, responde desde la otra. Si desde allí envías
    `añadir dirección` y esta dirección, podrás jugar desde las dos.
AskAboutNewcomer =
    Me llegó desde { $address } una respuesta a un correo que te envié. ¿Esa dirección también es
    tuya? Responde `sí` para añadirla a tu cuenta. Si no es tuya, ignora este correo.
ThenTheirMove = Con tu `sí` haré también la jugada de esa respuesta: `{ $line }`.

## Intake

FirstSteps =
    Responde `jugar` para empezar una partida de Hex, `aprender` para una lección, `partidas` para
    ver las tuyas, o `ayuda`.
Unchanged = No ha cambiado nada.
Skipped = Por eso omití `{ $line }`.
NotPermitted = No tienes permiso para usar ese comando.
NoGame = No tienes ninguna partida en curso.
NoSuchGame = No tienes ninguna partida con el número { $game }.
WhichGame =
    No sé a qué partida te refieres. Responde al correo de esa partida o indica su número, como en
    `{ $example }`.
NotAboutGame =
    Ese correo no era de una partida tuya. Para hacer esto en una, indica su número, como en
    `{ $example }`.
Resumed =
    ¡Qué bien tenerte de vuelta! Vuelvo a escribir a esta dirección. Responde `partidas` para ver
    cómo van las tuyas.
WritingOnceMore =
    Mis correos me llegaban devueltos, así que había dejado de escribirte. Ahora vuelvo a hacerlo.
    Responde `partidas` para ver cómo van las tuyas.
FallingSilent =
    Por si estoy hablando con un sistema de respuesta automática, guardaré silencio hasta que envíes
    una jugada o un comando nuevo que pueda ejecutar.
ReachOperator = Para contactar con quien administra este servidor, escribe a { $address }.
ReachOrganiser =
    Este servidor no indica quién lo administra. Si necesitas la ayuda de una persona, pregunta a
    quien te habló del club.
TooManyMails = Has llegado al límite de { $limit } { $limit ->
        [one] correo
       *[other] correos
    } por hora. No he hecho nada con este, e ignoraré los demás que pasen del límite. Envíalo de
    nuevo después del { $until }, por favor.
ProveAddress =
    Nunca has respondido a un correo mío, así que no sé si los quieres, y este es el último de hoy.
    Respóndelo una vez, por ejemplo con `partidas`, y ese límite desaparecerá para siempre.

## A game's board

Primer =
    En el Hex, dos jugadores se turnan para poner una ficha en cualquier casilla libre. Las fichas
    nunca se mueven. Gana quien primero logre unir sus dos bordes del tablero con una cadena
    continua.
PrimerOnSwap =
    Tu rival puede quedarse con tu primera ficha (la regla del intercambio), así que abre con una
    jugada discreta, cerca de un borde.
TheyPlayed = { $name } jugó { $cell }.
TheySwapped = { $name } intercambió, así que la ficha de { $cell } ahora es suya.
YourMove = Te toca jugar.
YourMoveBy = Te toca jugar. Tienes hasta el { $deadline }.
TheirMove = { $name } tiene el turno.
WaitingForAcceptance = Falta que { $name } acepte.
AcceptOrDecline = Responde `aceptar` para jugar, o `rechazar`.
OverWithoutResult = La partida ha terminado sin resultado.
YouWin = { $ending ->
       *[connection] ¡Ganaste! Tu cadena está completa.
        [resignation] ¡Ganaste! { $loser } se rindió.
        [timeout] ¡Ganaste! { $loser } se quedó sin tiempo.
        [adjudication] ¡Ganaste! La organización te ha adjudicado la partida.
    }
TheyWin = { $ending ->
       *[connection] Con eso se completa la cadena y gana { $winner }.
        [resignation] { $you_lost ->
            [true] Te rendiste, así que gana { $winner }.
           *[false] { $loser } se rindió, así que gana { $winner }.
        }
        [timeout] { $you_lost ->
            [true] Te quedaste sin tiempo, así que gana { $winner }.
           *[false] { $loser } se quedó sin tiempo, así que gana { $winner }.
        }
        [adjudication] La organización ha decidido la partida, y gana { $winner }.
    }
WonElsewhere = { $you ->
        [true]
            La organización ha registrado tu victoria en esta partida, que se jugó en otro lugar el
            { $day }.
       *[false]
            La organización ha registrado que { $name } ganó esta partida, que se jugó en otro lugar
            el { $day }.
    }
YouOfferedUndo = He preguntado a { $name } si acepta deshacer { $moves }.
YouOfferedAbort = He preguntado a { $name } si acepta anular la partida, sin resultado.
TheyOfferUndo =
    { $name } pide deshacer { $moves }. Responde `aceptar` o `rechazar`, o simplemente sigue
    jugando.
TheyOfferAbort =
    { $name } pide anular la partida, sin resultado. Responde `aceptar` o `rechazar`, o simplemente
    sigue jugando.
YourRole = { $board ->
        [upright] Llevas { $side-art } y unes los bordes marcados con { OwnEdge }.
       *[other] Llevas { $side-art } y unes { $edges }.
    }
PromptMove = { $part ->
        [html] { $board ->
            [text] Para jugar, toca un punto y envía, o responde con su letra y su número.
           *[other] Para jugar, toca una casilla y envía, o responde con su letra y su número.
        }
       *[text] Para jugar, responde con la letra de la columna y el número de la fila, todo junto.
    }
PromptSwap = O, solo por esta vez, responde `intercambiar` para quedarte con la primera ficha.
PromptSwapAlone =
    Solo por esta vez, puedes responder `intercambiar` para quedarte con la primera ficha.
PromptOtherCommands = { $against_bot ->
        [true] También puedes responder `pista`, `deshacer`, `rendirme`, `reglas` o `ayuda`.
       *[false] También puedes responder `deshacer`, `rendirme`, `reglas` o `ayuda`.
    }
PromptWaiting = Te escribiré cuando sea tu turno.
PromptInvitation = { $opens ->
        [true] Empiezas tú.
       *[false] Empieza tu rival.
    } Cada cual tiene { $clock }. La invitación vale hasta el { $until }.
PromptWithdraw = Responde `anular` para retirarla.
NextGameButton = { $against_bot ->
        [true] Otra partida
       *[false] Jugar la revancha
    }
ReviewButton = { $has_lost ->
        [true] Ver qué falló
       *[false] Ver cómo fue
    }
PromptOnlooker =
    Para seguir esta partida, o dejar de hacerlo, responde `observar { $game }` o
    `dejar de observar { $game }`.
GameTerms = { $size }, { $opening ->
       *[swap] con intercambio
        [swap-pieces] intercambio en espejo
        [no-swap] sin intercambio
        [handicap] con hándicap
    }, { $clock ->
        [none] sin reloj
       *[other] reloj { $clock }
    }, { $is_rated ->
        [true] puntuable
       *[false] no puntuable
    }
DetailTerms = Partida { $game }: { $terms }
DetailPlayedFor = { $terms }, para { $purpose }
DetailSides = { BlackSide }: { $black }; { WhiteSide }: { $white }
DetailClocks = Relojes: { $first }; { $second }
WithTimeLeft = { $text }, con { $left }
DetailBonusReserve = Tiempo que aún puedes sumar: { $left }
DetailVacationReserve = Vacaciones restantes en la partida: { $left }
DetailVacation = Reloj parado por vacaciones hasta el { $until }
DetailPaused = Reloj parado por la organización hasta el { $until }
DetailDigest = Reloj parado hasta enviar el tablero (máx. { $until })
DetailDeadline = Plazo para jugar: { $deadline }
DetailMove = Jugada { $number }: { $moves }
DetailMoves = Jugadas { $from }-{ $to }: { $moves }
DetailChain = Cadena ganadora: { $cells }
HexWorldLink = Prueba jugadas en HexWorld
OwnEdge = TÚ
BoardPicture =
    Una imagen del tablero de { $size }. Si no la ves, responde «imágenes no» para recibir los
    tableros como texto.
TapThisBoard = Toca una casilla de arriba y envía.
ShowThisBoard = Abrir la partida
HtmlIsShortened =
    Este correo es demasiado largo para mostrarlo entero. El resto está en su versión de texto.
BeforeReplyKey = Tu clave privada de respuesta es
ChartPicture = La probabilidad de ganar tras cada jugada
ProgressPicture = El nivel del bot en cada una de tus partidas

## Starting a game

NewGame = Aquí tienes tu nueva partida contra { $opponent }.
FirstGameWithSwap =
    Como ya has ganado, esta partida tiene la regla del intercambio: tu rival puede quedarse con tu
    primera ficha, así que no abras en el centro.
FirstLargerBoard =
    El tablero ha crecido a { $size }, así que una cadena requiere más puentes y más planificación.
FirstUsualBoard = El tablero es ahora de { $size }, el tamaño habitual en el Hex.
TooManyGames = Ya tienes { $limit } { $limit ->
        [one] partida
       *[other] partidas
    } de ese tipo en curso, y ese es el límite. Antes termina una, o ríndete en ella.
NoSuchLevel = No existe el nivel `{ $level }`. Los niveles van del 1 al { $steps }.
ExtraLevels = Este club tiene además { $levels }.
TooLargeForLevel =
    El nivel { $level } juega en tableros de hasta { $largest }. Añade un tamaño, como en
    `jugar nivel { $level } tamaño { $side }`.
NotOver =
    Esta partida sigue en curso. Termínala primero, o responde `jugar` para llevar otra a la vez.
TooEarlyToRetry = Esta partida sigue en curso, y `reintentar` es para las terminadas.
NoMoveZero = Las jugadas se cuentan desde 1, como en `reintentar 14`.
Retrying =
    Aquí tienes de nuevo la partida { $game }, desde antes de la jugada { $number }, contra
    { $opponent }.
PlayingFromPosition = Aquí tienes una partida nueva desde esa posición, contra { $opponent }.
PositionIsWon =
    Esa posición ya tiene una cadena completa. Para empezar antes de la jugada 14, por ejemplo,
    envía `reintentar 14` con el registro.
PositionUnreachable =
    Ninguna partida llega a esa posición, porque el bando que mueve tiene fichas de más o de menos.
    Puedo analizarla, pero no jugarla.
PositionHasOtherRules =
    Una partida desde una posición conserva su tamaño y su apertura. Puedes elegir el nivel y tu
    bando.

## The bot and its levels

DialSubject = Tu rival de Hex
StatsSubject = Tus resultados en el Hex
TheBot = { $starts_sentence ->
        [true] El bot
       *[false] el bot
    }
TheBotAtLevel = el bot (nivel { $level })
ErasedPlayer = borrado-{ $number }
DialIntroduction = Se hace más fuerte a medida que ganas, hasta el nivel { $steps }.
NotAgainstBot =
    `más fácil` y `más difícil` son para el bot, así que no he cambiado nada. Para decírselo a tu
    rival, pon `decir` antes de tus palabras.
DialFollowed = { $up ->
        [true] El bot sube al nivel { $level } para tu próxima partida.
       *[false] El bot baja al nivel { $level } para tu próxima partida.
    }
DialTurned = { $up ->
        [true] El bot sube al nivel { $level } para tu próxima partida,
       *[false] El bot baja al nivel { $level } para tu próxima partida,
    } y desde ahí se ajusta a tus resultados. Las partidas en curso conservan su nivel.
DialAtEnd = { $up ->
        [true] El bot está en el nivel { $level } y no sabe jugar mejor.
       *[false] El bot está en el nivel { $level } y no tiene otro más suave. Durante una partida,
            pídeme ayuda con `pista`.
    }
HandicapButton = { $gives ->
        [true] Dar ventaja al bot
       *[false] Jugar con ventaja
    }
NewGameButton = Nueva partida
BotResigns = Tus bordes ya están prácticamente unidos por las casillas marcadas. { $template_row ->
        [2] Cada hueco se cierra de dos maneras: si yo ocupo una casilla, tú ocupas la otra.
       *[other] Cada hueco se cierra de dos maneras, y tampoco puedo bloquear la zona más grande
            junto al borde (`aprender fila{ $template_row }`).
    } Si aun así quieres jugar hasta el final, responde `reintentar { $game }#{ $next_move }`.
BotClaimsWin =
    He demostrado que desde aquí gano yo. Puedes seguir jugando, si quieres. O responde `repasar`
    para ver dónde se decidió, o `revancha` para rendirte y empezar otra partida.
BotStoodIn =
    El motor { $engine } no dio ninguna jugada, así que esta la hizo mi propio motor, en el nivel
    { $level }.
BotWaits =
    Esta posición se parece demasiado a tu partida { $game } contra una persona, y mi jugada sería
    un consejo. Así que espero, y jugaré cuando esa partida termine. Mientras tanto puedes
    `deshacer` y tomar otro camino, o `jugar` una partida nueva.
StatsStep = Te enfrentas al bot en el nivel { $level } de { $highest }.
StatsNoStep = El bot aún no conoce tu nivel. Responde `jugar nivel auto` para averiguarlo.
StatsNoGames = Todavía no has terminado ninguna partida.
StatsOpponent = { $size }, { $opponent }
StatsPeople = personas
StatsScore = ganadas: { $won }, perdidas: { $lost }
StatsLegend =
    El gráfico muestra el nivel del bot en tus últimas partidas, empezando por la más antigua.
    { $board ->
        [text] Un signo más es una victoria, y un signo menos, una derrota.
       *[other] Las victorias van en blanco, y las derrotas, en rojo.
    }

## Invitations

InvitationSent = He enviado tu invitación a { $name }.
Invited = { $stranger ->
        [true] { $name } te invita a jugar por correo al Hex, un juego de mesa. Si no respondes,
            no recibirás más invitaciones.
       *[false] { $name } te invita a una partida.
    }
InvitationAccepted = { $you ->
        [true] Aceptaste, y la partida ha empezado.
       *[false] { $name } aceptó, y la partida ha empezado.
    }
InvitationDeclined = { $you ->
        [true] Rechazaste la invitación.
       *[false] { $name } rechazó la invitación.
    }
InvitationWithdrawn = { $you ->
        [true] Retiraste la invitación.
       *[false] { $name } retiró la invitación.
    }
InvitationExpired = La invitación ha vencido sin respuesta.
NoSuchPlayer =
    No conozco a nadie que se llame { $name }. Responde `jugadores` para ver los nombres, o reta a
    alguien por su dirección de correo.
WhichPlayer =
    `{ $typed }` coincide con { $names }. Envía de nuevo el comando con el nombre más completo, por
    favor.
AndOthers = { $count } más
TakesNoInvitations = { $name } no acepta invitaciones tuyas.
PairedByOrganiser = La organización te ha emparejado con { $opponent }.
BadAddress = Esa no es una dirección de correo normal a la que pueda escribir.
Yourself = No puedes ser tu propio rival.
NeitherIsYou = Uno de los dos nombres debe ser el tuyo, que es { $name }.
AlreadyInvited = Ya tienes una invitación pendiente con esa persona: es la partida { $game }.
HasLeft = Esa persona ha borrado su cuenta.
CannotInvite =
    No puedo invitar a esa persona: dejó una invitación sin responder, o no quiere correos míos.
TooManyInvitations =
    Ya has enviado todas las invitaciones que permito en un día. Inténtalo de nuevo mañana, por
    favor.

## Seeks

Seeking =
    Tu oferta de partida ({ $terms }) vale hasta el { $until }. La partida empezará en cuanto
    alguien busque lo mismo.
OtherSeeks = Si prefieres aceptar la oferta de otra persona, envía su línea:
SeeksDropped = He retirado { $count } { $count ->
        [one] oferta abierta
       *[other] ofertas abiertas
    }.
SeekExpired = Nadie aceptó tu oferta de partida ({ $terms }), y ya ha vencido.
TooManySeeks = Ya tienes { $limit } { $limit ->
        [one] oferta abierta
       *[other] ofertas abiertas
    }, y ese es el límite. Responde `dejar de buscar` para retirar tus ofertas.

## Moves

Played = Jugaste { $cell }.
Swapped = Intercambiaste, así que la ficha de { $cell } ahora es tuya.
MayRetract =
    Si no es la jugada que querías, responde `deshacer` en menos de una hora, antes de que juegue tu
    rival.
LastReceipt =
    A partir de ahora no acusaré recibo de las jugadas normales: te escribiré cuando sea tu turno.
    Para seguir recibiendo los acuses, responde `acuses sí`.
NotYourTurn = No es tu turno.
GameOver = Esta partida ha terminado.
NotBegun = Esta partida no ha empezado, porque la invitación sigue pendiente.
OpponentOpens =
    En esta partida empieza tu rival. Responde `aceptar` y recibirás el tablero cuando sea tu turno.
OlderBoard =
    Respondiste a un tablero anterior, y la partida ha cambiado desde entonces. Aquí tienes el
    actual: responde a este correo, por favor.
WrongMoveNumber = Escribiste que esta es la jugada { $claimed }, pero sería la { $actual }.
OtherSwap =
    Esa no es la forma de intercambio de esta partida. Responde solo `intercambiar` para usar la que
    tiene.
OffBoard = Eso no se puede jugar: { $cell } queda fuera del tablero, que va de a1 a { $last }.
Illegal = Eso no se puede jugar: { $why }.
BadLine = Esa secuencia no se puede jugar porque, en el paso { $step }, { $why }.
IllegalAfterEnd = la partida ha terminado
IllegalOffBoard = { $cell } queda fuera del tablero
IllegalTaken = { $cell } ya está ocupada
IllegalNoSwap = esta partida no tiene intercambio
IllegalLateSwap = solo se puede intercambiar en la segunda jugada de la partida
Rated = { $provisional ->
        [true] Tu puntuación pasa de { $old } a { $new }, y aún es provisional.
       *[false] Tu puntuación pasa de { $old } a { $new }.
    }
GivenUpEarly = La partida se abandonó antes de que jugaran los dos bandos, así que no puntúa.

## Undo and abort

OfferAccepted = { $offer ->
        [undo] { $you ->
            [true] Aceptaste deshacer la jugada.
           *[false] { $name } aceptó deshacer la jugada.
        }
       *[abort] { $you ->
            [true] Aceptaste la propuesta.
           *[false] { $name } aceptó la propuesta.
        }
    }
OfferDeclined = { $offer ->
        [undo] { $you ->
            [true] No aceptaste deshacer la jugada.
           *[false] { $name } no aceptó deshacer la jugada.
        }
       *[abort] { $you ->
            [true] No aceptaste anular la partida.
           *[false] { $name } no aceptó anular la partida.
        }
    }
TookBack = He deshecho { $moves }.
Retracted = { $name } deshizo una jugada que quizá entendí mal.
Aborted = La partida queda anulada.
CancellingIsResigning = { $ladder ->
        [true] Anular una partida del escalafón equivale a rendirse.
       *[false] Anular una partida de torneo equivale a rendirse.
    }
NothingOffered = No tienes nada que aceptar ni rechazar.
NothingToUndo = No tienes ninguna jugada que deshacer.
OfferPending = En esta partida ya hay una petición, y hay que responderla primero.
TooManyOffers = Por hoy ya lo has pedido bastantes veces.

## Conditional moves

ConditionalMoves = Tus jugadas condicionales, que nadie más puede ver, son ahora { $lines }.
NoConditionalMoves = Ahora no tienes jugadas condicionales en esta partida.
PlanPlayed = Tu rival jugó { $theirs }, así que hice tu jugada condicional { $answer }.
PlanDropped = La partida se ha apartado de tus jugadas condicionales, así que las he borrado.
PlanOnOwnTurn =
    Las jugadas condicionales son para cuando le toca a tu rival. Haz primero tu jugada: puede ir en
    la línea de arriba, en el mismo correo.
TooManyPlans =
    Puedes tener { $limit } líneas de jugadas condicionales por partida. Responde
    `borrar condicionales` para empezar de cero.

## Notes

NoteKept = He guardado tu nota.
NoteDropped = Ahora no tienes ninguna nota en esta partida.
NoteTooLong = Una nota puede tener { $limit } caracteres, y esta tiene más. No la he guardado.
YourNote = Tu nota, que nadie más puede ver:

## Several games

NextGame = { $waiting ->
        [one] Esta es la única partida en la que te toca.
       *[other] Esta es la siguiente de las { $waiting } partidas en las que te toca.
    }
NoGameWaits = Ahora mismo no te toca jugar en ninguna partida.
OverviewDone = He aplicado tu respuesta en { $games } { $games ->
        [one] partida
       *[other] partidas
    }.
OverviewWaiting = { $games ->
        [one] Te toca en una de las partidas de abajo.
       *[other] Te toca en { $games } de las partidas de abajo.
    }
OverviewFirstDue = En la partida { $game } tienes hasta el { $deadline }.
OverviewNothingWaits = Así van tus partidas. No te toca en ninguna de las de abajo.
OverviewPrompt = Para jugar, responde con una línea por partida: su número, dos puntos y la casilla.
SectionTitle = Partida { $game }, { $players }

## Chat

ChatFrom = { $name } dice:
Said = He transmitido tu mensaje.
BotIsMute = El bot no conversa.
NothingSaid = No hay nada después de `decir`. Pon tus palabras en la misma línea.
TakesNoChat = Tu rival no acepta mensajes tuyos, así que no se lo he transmitido.
TooMuchChat = No he transmitido ese mensaje, porque has llegado al límite de mensajes de hoy.

## Clocks and vacation

Reminder = Un recordatorio: tienes { $left } para jugar.
Reminders = Un recordatorio: se te acaba el tiempo en { $games } { $games ->
        [one] partida
       *[other] partidas
    }.
DiedEarly = El tiempo se agotó antes de la segunda jugada, así que esta partida no cuenta.
NeverOpened = Quien lanzó el reto no llegó a jugar, así que lo pierde, y la partida no puntúa.
NeverDefended =
    Quien defendía el puesto no llegó a jugar, así que la partida vale para el puesto, pero no
    puntúa.
NoShow =
    El tiempo se agotó antes de que jugaran los dos bandos, así que es una incomparecencia y la
    partida no puntúa.
DoubleNoShow = No se presentó nadie, así que nadie recibe el punto de esta partida.
NotRated = Esta partida no puntúa: de varias derrotas seguidas por tiempo, solo puntúa la primera.
Lapsed = Esta partida ha caducado tras { Days } sin jugadas.
BoardAgain =
    Mi último correo sobre esta partida no te llegó, así que aquí tienes otra vez el tablero.
    Mientras tanto, tu reloj ha estado parado.
BoardsAgain =
    Mi último correo sobre estas partidas no te llegó, así que aquí tienes otra vez los tableros.
    Mientras tanto, tus relojes han estado parados.
WritingAgainSubject = Hex por correo: ¿te llega esto?
WritingAgain =
    Algunos correos que te envié me llegaron devueltos, así que lo intento de nuevo. Si puedes leer
    esto, todo va bien. Responde `partidas` para ver si te has perdido algo.
MovedToOtherAddress =
    Mis correos a { $address } me llegan devueltos, así que ahora te escribo a esta otra dirección
    tuya.
OpponentUnreachable = { $is_stopped ->
        [true] { $name } ha pedido que no le escriba más,
       *[false] Ahora mismo mis correos no le llegan a { $name },
    } así que su reloj está parado. Esto puede durar hasta el { $until }. Si para entonces no hay
    contacto, ganas tú esta partida, sin puntuar.
OpponentIsBack = Mis correos vuelven a llegarle a { $name }, y su reloj está en marcha.
InvitationUndelivered =
    No se pudo entregar tu invitación. Si la dirección estaba mal escrita, responde `anular` y
    envíala de nuevo.
ForfeitedUnreachable = He esperado en vano para contactar con { $name }, y el plazo se ha agotado.
UnreachableNotRated = Una partida que termina así no puntúa.
NeitherReachable =
    Mis correos no llegan a ninguno de los dos bandos, así que esta partida no cuenta.
LateBounce =
    Acabo de saber que el último tablero de la partida { $game } nunca le llegó a { $name }, que la
    perdió por tiempo. Esa partida ya no puntúa.
OpponentAbsent =
    { $name } ha dejado de responder, así que he activado sus vacaciones. Si no juega, su tiempo se
    agota el { $until }.
VacationBegan =
    Estás de vacaciones, y tus relojes están parados hasta el { $until }. Después tendrás { $left }
    de vacaciones para el resto del año. Para volver antes, responde `fin de vacaciones`.
AutomaticVacation =
    Se te acabó el tiempo, así que te he puesto de vacaciones hasta el { $until }. Cualquier jugada
    les pone fin. Después tendrás { $left } de vacaciones este año, y luego perderás por tiempo.
VacationEnded =
    Tus vacaciones han terminado, y tus relojes están en marcha. Tienes { $left } de vacaciones para
    el resto del año.
NothingBooked =
    No tienes vacaciones reservadas. Para terminar las que ya han empezado, responde
    `fin de vacaciones`.
NotTheBookedDays = No tienes ninguna reserva del { $first } al { $last }.
WouldStopClocks = Tus relojes quedarían parados desde ahora hasta el { $until }.
WouldReplaceVacation = Ahora mismo están parados hasta el { $until }.
WouldEndVacation = Tus vacaciones terminarían ahora.
WouldBook = Tus vacaciones quedarían reservadas del { $first } al { $last }, ambos incluidos.
WouldCancelBooking =
    Las vacaciones que has reservado del { $first } al { $last } quedarían anuladas.
EventCutsVacation =
    Eso sí, { $event } limita las vacaciones. En la partida { $game }, tu reloj solo se para
    { $covered } de un total de { $wanted }. Después corre cuando te toca, y puedes perder por
    tiempo.
EventsWaitOneWeek =
    Un torneo no puede esperar tanto: en esta partida tu tiempo se agota cuando terminen estas
    vacaciones. Si necesitas más, responde `vacaciones` y un número de días.
ChallengeRunsOn =
    Aún no has abierto la partida { $game }, tu reto del escalafón, y las vacaciones no paran ese
    reloj. Tienes hasta el { $deadline } para hacer tu primera jugada; si no, pierdes el reto.
NoAllowanceLeft = 0 días
VacationTooLong = { $days ->
        [0] Este año no te queda ningún día entero de vacaciones.
        [one] Este año solo te queda un día entero de vacaciones.
       *[other] Este año solo te quedan { $days } días enteros de vacaciones.
    }
NotOnVacation = No estás de vacaciones.
VacationLastDay = Tu último día de vacaciones es el { $last }.
VacationBooked =
    Tus vacaciones quedan reservadas del { $first } al { $last }, ambos incluidos, en la zona
    horaria { $zone }. Hasta entonces, tus relojes siguen en marcha. Después tendrás { $left } de
    vacaciones para { $year }. Para cambiarlas, envía otras fechas. Para anularlas, responde
    `cancelar reserva`.
BookingCancelled = Las vacaciones que habías reservado del { $first } al { $last } quedan anuladas.
BookingStands =
    Tus vacaciones del { $first } al { $last } siguen reservadas. Para anularlas, responde
    `cancelar reserva`.
DatesTooLong =
    Unas vacaciones del { $first } al { $last } son demasiado largas: tienes { $left } para
    { $year }.
NoSuchDates =
    No encuentro esas fechas en los próximos doce meses, así que no he reservado nada. Revisa el
    día, el mes y el día de la semana.
AmbiguousDates =
    No sé qué número es el mes, así que no he reservado nada. Responde { $one } o { $other }.
VacationEndedInPause =
    Tus vacaciones han terminado, y tienes { $left } para el resto del año. La organización ha
    parado todos los relojes hasta el { $until }.
YourClocksPaused =
    La organización ha parado todos tus relojes hasta el { $until }. Esto no gasta tus vacaciones, y
    conservas tus partidas y tu puesto. No tienes que hacer nada, pero puedes seguir jugando. Para
    volver antes, responde `fin de vacaciones`.
YourPauseEnded = La organización ha terminado tu pausa. Responde `partidas` para ver tus plazos.
OpponentPaused =
    { $name } está ausente, y la organización ha parado sus relojes hasta el { $until }. Esto no
    afecta a los tuyos.
ClubPaused =
    La organización ha parado todos los relojes hasta el { $until }. Esto no gasta tus vacaciones, y
    puedes seguir jugando. Después, cada reloj seguirá desde donde estaba.
ClubPauseEnded =
    La organización ha terminado la pausa del club. Responde `partidas` para ver tus plazos.

## Looking at games

EarlierBoard = Así estaba el tablero tras { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
Previewing = Esto es solo una simulación, tras { $moves }. No se ha jugado nada.
RealBoard = Así está la partida en realidad.
NoSuchMove = La última jugada de esta partida es la número { $last }.
RecordAttached =
    Adjunto el registro de la partida, en un archivo SGF que los programas de Hex pueden abrir.
Printed =
    Adjunto el tablero de { $size }, para papel { $paper ->
        [letter] carta
       *[other] { $paper }
    }. Impreso a tamaño real, cada casilla mide { $millimetres } mm de ancho. Para otra hoja, añade
    `a4`, `carta` o `legal` al comando.
Watching = Ahora observas esta partida.
NoLongerWatching = Ya no observas esa partida.
NotWatching = No estás observando esa partida.
OwnGame = Juegas en esta partida, así que ya recibes sus jugadas.
WatchingTooMany = Ya observas { $limit } { $limit ->
        [one] partida
       *[other] partidas
    }, y ese es el límite.
NoGames = No hay partidas que mostrar. Responde `jugar` para empezar una.
GamesHint = Para ver una, responde con su número, como en `mostrar 12`.
RowTitle = Partida { $game }
RowSummary = { $players }, { $size }, { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }: { $state }
RowElsewhere = { $players }, { $size }: { $state }
RowAgainst = contra { $name }
RowVersus = { $first } contra { $second }
RowYourMove = te toca
RowTheirMove = juega { $name }
RowNoResult = sin resultado
RowInvitation = { $you ->
        [true] invitación tuya
       *[false] invitación de { $name }
    }
RowWon = { $you ->
        [true] ganaste
       *[false] ganó { $name }
    } por { $ending ->
       *[connection] conexión
        [resignation] abandono
        [timeout] tiempo
        [forfeit] incomparecencia
        [adjudication] adjudicación
    }
RowWonElsewhere = { $you ->
        [true] ganaste, jugada en otro lugar
       *[false] ganó { $name }, jugada en otro lugar
    }

## The ladder and the ratings

Joined = Has entrado en { $ladder }, en el puesto { $rung }.
Left = { $games ->
        [true] Has salido { $ladder-de }. Tus partidas del escalafón continúan, y quien te haya
            retado y te gane se queda con tu último puesto.
       *[false] Has salido { $ladder-de }.
    }
AlreadyOnLadder = Ya estás en { $ladder }, en el puesto { $rung }.
NotOnLadder = No estás en { $ladder }. Responde `{ $command }` para entrar.
LadderGame =
    Esta es una partida del escalafón: { $challenger } aspira al puesto { $rung }. Aquí, `anular`
    equivale a rendirse.
RungKept = En { $ladder }, sigues en el puesto { $rung }.
RungChanged = { $up ->
        [true] En { $ladder }, subes del puesto { $from } al { $to }.
       *[false] En { $ladder }, bajas del puesto { $from } al { $to }.
    }
RemovedForTimeouts = Te has quedado sin tiempo en { $games } { $games ->
        [one] partida
       *[other] partidas seguidas
    }, así que te he sacado { $ladder-de }. Responde `{ $command }` para volver a empezar.
IdleWarning =
    Hace mucho que no sé de ti. Para conservar tu puesto en { $ladder }, responde a este correo en
    un plazo de { Days }. Basta con cualquier palabra.
RemovedForIdleness =
    Te he sacado { $ladder-de } tras un largo silencio. Responde `{ $command }` para volver a
    empezar.
Unchallengeable = No puedes retar a { $name }: { $why }.
ObstacleNotOnLadder = no está en { $ladder }
ObstacleNotAbove = solo puedes retar a quien esté por encima de ti
ObstacleOutOfReach = desde el puesto { $from } solo puedes retar hasta el { $highest }
ObstacleAlreadyPlaying = ya juegas una partida del escalafón con esa persona
ObstacleYouAreAway = estás de vacaciones
ObstacleTheyAreAway = está de vacaciones
ObstacleUnreachable = ahora mismo no le llegan mis correos
ObstacleTooSoon = acabas de jugar con esa persona y debes esperar hasta el { $until }
ObstacleTooManyOut = has llegado al límite de retos en curso, que es { $limit }
ObstacleTooManyIn = ha llegado al límite de partidas que defender, que es { $limit }
LadderEmpty = Todavía no hay nadie en { $ladder }.
FurtherLadderTitle = Este es { $ladder }.
OtherLadders = El club tiene más escalafones. Para ver uno, responde con su línea:
OtherLadder = { $ladder }, en { $size }x{ $size }
NoSuchLadder =
    No hay ningún escalafón llamado { $name }. Responde `escalafón` para ver el principal y la lista
    de los demás, si los hay.
LadderRowYou = { $player } (tú)
LadderRowOpen = { $player } (a tu alcance)
LadderRowClosed = { $player } (ahora no: { $why })
LadderHowToJoin = Para empezar en el último puesto, responde `{ $command }`.
LadderHowToChallenge = Para disputar un puesto, responde por ejemplo `{ $command }`.
LadderNobodyToChallenge = Ahora mismo no hay nadie a quien puedas retar.
HistoryTitle = Tus últimos cambios
HistoryMoved = { $when }: del puesto { $from } al { $to }
HistoryJoined = { $when }: entraste en el puesto { $to }
HistoryLeft = { $when }: saliste
RatingsEmpty = Nadie ha jugado todavía una partida puntuable.
RatingsRow = { $name } { $rating }, { $games } { $games ->
        [one] partida
       *[other] partidas
    }
ListIsCut = La lista muestra { $shown } de { $total } jugadores.
ProvisionalLegend =
    El signo de interrogación indica una puntuación provisional, basada en pocas partidas.

## Events

EventFormat = { $format ->
        [round-robin] Todos contra todos
        [double-round-robin] Todos contra todos a doble vuelta
        [swiss] Torneo suizo
        [knockout] Eliminatoria
       *[league] Liga
    }
EventHowPlayed = { $format ->
        [round-robin] Es un todos contra todos: juegas una vez contra cada participante, todas las
            partidas a la vez.
        [double-round-robin] Es un todos contra todos a doble vuelta: juegas dos veces contra cada
            participante, todas las partidas a la vez.
        [swiss] Es un torneo suizo: en cada ronda juegas contra otra persona que tenga más o menos
            tus mismos puntos.
        [knockout] Es una eliminatoria: juegas una partida tras otra, hasta que pierdas.
       *[league] Es una liga: cada temporada juegas a la vez contra toda tu división, y luego los
            primeros puestos ascienden y los últimos descienden.
    }
EventPace =
    Las partidas son puntuables, en { $size } y con la regla del intercambio. Cada cual tiene
    { $clock }.
EventTotalLimit = { $you ->
        [true] Con todos los incrementos, tienes como mucho { Days } por partida.
       *[false] En una partida, cada cual tiene como mucho { Days } en total.
    }
EventVacationLimit = { $you ->
        [true] Las vacaciones paran tu reloj como mucho { Days } por partida.
       *[false] Las vacaciones paran cada reloj como mucho { Days } por partida.
    }
EventNoVacation = Las vacaciones que se pidan durante una partida no paran su reloj.
EventStartsAt = { $season ->
        [1] Empieza el { $when }.
       *[other] La temporada { $season } empieza el { $when }.
    }
EventStartsOnWord = Empieza cuando lo diga la organización.
EventAwaitsEntries = Está abierta la inscripción para la temporada { $season }.
EventAbout = { $format } en { $size }.
EventInPlay = Ahora en juego: { $stage }, con { $to_play } { $to_play ->
        [one] partida
       *[other] partidas
    } en curso.
EventWasCancelled = Se canceló.
LeagueWasStopped = Se interrumpió durante la temporada { $season }.
EventHasEnded = Sus partidas han terminado.
EventWon = { $season ->
        [0] { $event } ha terminado, con la victoria de { $winners }.
       *[other] La temporada { $season } de { $event } ha terminado, con la victoria de
            { $winners }.
    }
EventOverWithoutWinner = { $season ->
        [0] { $event } ha terminado sin un ganador claro.
       *[other] La temporada { $season } de { $event } ha terminado sin un ganador claro.
    }
StageRound = la ronda { $round } de { $rounds }
StageKnockout = { $to_come ->
        [0] la final
        [1] las semifinales
       *[other] la ronda { $round }
    }
StageSeason = la temporada { $season }
StageDivision = la división { $division } de la temporada { $season }
StageAllGames = la ronda única
EventGame = Aquí tienes tu partida contra { $opponent } en { $event }, correspondiente a { $stage }.
EventGameReplayed = Es una repetición, porque tu partida terminó sin resultado.
EventGameIsRematch =
    Ya te tocó contra esta persona, pero no se podía emparejar la ronda sin repetir rival.
EventAbortIsResigning = Aquí, `anular` equivale a rendirse.
EventBye = { $is_paid ->
        [true] En { $event } descansas en { $stage }, y eso te da un punto.
       *[false] En { $event } descansas en { $stage } y pasas sin jugar.
    }
EventWalkover =
    Tu rival para { $stage } se ha retirado de { $event }, así que ganas ese cruce sin jugar.
EventPosition = En { $event } tienes { $points } { $points ->
        [one] punto
       *[other] puntos
    } y ocupas el lugar { $rank } de { $players }.
EventAwaitsRound = La próxima ronda empieza cuando terminen las demás partidas.
KnockoutPosition = { $state ->
        [out] Quedas fuera de { $event }. Ya te contaré quién gana.
        [playing] Sigues en { $event }, y tu próxima partida ya ha empezado.
       *[waiting] Pasas de ronda en { $event }. Tu próxima partida empezará cuando se conozca a tu
            rival.
    }
NextSeasonDivision = { $movement ->
        [up] Asciendes a la división { $division }.
        [down] Desciendes a la división { $division }, salvo que quede un lugar libre.
       *[stays] Tienes un lugar en la división { $division }.
    } Si prefieres no jugar, responde `retirar inscripción { $event }`.
NextSeasonNotEntered = No te has inscrito en ella. Para jugar, responde `inscribirme { $event }`.
StandingsTitle = { $state ->
        [playing] Clasificación provisional
        [over] Clasificación final
       *[stopped] Clasificación al interrumpirse
    }
SeasonStandingsTitle = { $state ->
        [playing] Temporada { $season }: clasificación provisional
        [over] Temporada { $season }: clasificación final
       *[stopped] Temporada { $season }: clasificación al interrumpirse
    }
DivisionTitle = División { $division }
StandingRow = { $you ->
        [true] { $name } (tú)
       *[false] { $name }
    }, { $points } { $points ->
        [one] punto
       *[other] puntos
    }
StandingRowTied = { $row } (desempates { $first } y { $second })
StandingRowWith = { $row }, { $remark ->
        [withdrawn] se retiró
        [up] asciende
       *[down] desciende
    }
KnockoutRow = { $you ->
        [true] { $name } (tú)
       *[false] { $name }
    }, { $state ->
        [winner] ganó el torneo
        [in] está en { $stage }
        [withdrawn] se retiró
       *[out] quedó fuera en { $stage }
    }
TieBreaks = { $format ->
        [knockout] El orden depende de hasta dónde ha llegado cada cual.
        [swiss] Los empates se deciden por los puntos de los rivales de cada cual, y luego por los
            de los rivales a los que venció.
       *[other] Los empates se deciden por las partidas entre quienes empatan, y luego por los
            puntos de los rivales a los que vencieron.
    }
UnplayedRoundsInTieBreaks =
    Una ronda sin partida jugada cuenta como un rival con los puntos propios, sin superar lo que
    cuenta el rival previsto o, si no lo había, medio punto por cada ronda disputada. Un rival que
    se retiró suma medio punto por cada ronda posterior.
SeedsDecideMovement =
    Si el empate persiste, asciende antes y desciende después quien partía más arriba. El orden de
    partida sigue la temporada anterior y, para quien llega nuevo, su puntuación.
GamesAnnulled = Las partidas de { $names } no cuentan, porque se jugó menos de la mitad.
NoEvents = Ahora mismo el club no tiene ningún torneo ni liga.
EventRow = { $is_entered ->
        [true] { $about } Tú participas.
       *[false] { $about }
    }
HowToEnter = Para participar, responde `inscribirme { $event }`.
HowToSeeStandings = Para ver quién juega y cómo va, responde por ejemplo `clasificación { $event }`.
HowToWithdraw = Si prefieres no jugar, responde `retirar inscripción { $event }`.
EntriesSoFar = { $count ->
        [0] Todavía no se ha inscrito nadie.
        [one] Por ahora se ha inscrito { $names }.
       *[other] Por ahora se han inscrito { $count } personas: { $names }.
    }
EnteredEvent = { $by_organiser ->
        [true] La organización te ha inscrito en { $event }.
       *[false] Te has inscrito en { $event }.
    }
StartWillBeAnnounced = Te escribiré cuando empiece.
EnteredLate =
    Ya ha empezado, así que te incorporas sin puntos en la ronda { $round } de { $rounds }. Te
    enviaré tu tablero cuando termine la ronda en curso.
BackInEvent = Vuelves a estar en { $event }, y tendrás rival en su próxima ronda.
AlreadyEntered = { $you ->
        [true] Ya estás en { $event }.
       *[false] { $name } ya está en { $event }
    }
EntriesClosed = { $is_over ->
        [true] { $event } ha terminado.
       *[false] { $event } ya ha empezado y no admite a nadie más.
    }
AskToEnterLate =
    { $event } ya ha empezado, pero la organización aún puede inscribirte para la ronda { $round }.
    Para pedirlo, responde `organización Quiero jugar en { $event }`.
AskToBeLetBack =
    La organización te ha retirado de { $event }, y solo ella puede volver a inscribirte. Para
    pedirlo, responde `organización Quiero jugar en { $event }`.
EventIsFull = En { $event } no cabe nadie más: ya hay { $limit } participantes.
Withdrawn = { $games ->
        [0] Te has retirado de { $event }.
        [one] Te has retirado de { $event } y abandonas la partida que tenías allí.
       *[other] Te has retirado de { $event } y abandonas las { $games } partidas que tenías allí.
    }
NotInEvent = No tienes nada que jugar en { $event }, así que no hay de qué retirarse.
LeftEvent = { $you ->
        [true] Ya no estás en { $event }, así que esta partida la gana tu rival.
       *[false] { $name } se ha retirado de { $event }, así que esta partida la ganas tú.
    }
ForfeitNotRated = Esta partida no puntúa.
LeaversGamesAnnulled =
    Quien se retira jugó menos de la mitad de sus partidas, así que ninguna cuenta para la
    clasificación.
StandingsCorrected = La organización ha corregido un resultado, y la clasificación queda así.
MatchWithdrawn =
    La organización ha corregido un resultado anterior, así que este cruce queda sin efecto.
NoShowDropped =
    Como no te presentaste, no volveré a emparejarte en { $event }. Para volver, responde
    `inscribirme { $event }`.
PlayerWithdrew = { $name } se ha retirado de { $event }.
PlayerDroppedAsAbsent = { $name } no se presentó en { $event }, y no tendrá más emparejamientos.
DropoutsAreInStatus =
    No tienes que hacer nada. Te aviso de esto como mucho una vez al día por torneo, y
    `admin status` muestra todas las bajas.
DropoutsOfEvent = { $event } ({ $count }): { $names }
RemovedFromEvent = La organización te ha retirado de { $event }.
EventCancelled = La organización ha cancelado { $event }.
LeagueStopped =
    La organización ha puesto fin a { $event }. La clasificación de la temporada { $season } queda
    como la última.
EventRescheduled = La organización ha fijado una nueva fecha para { $event }.
EventPostponed =
    { $event } tiene menos de dos participantes, así que su inicio se aplaza hasta el { $until }.
EventLacksPlayers = { $event } sigue con menos de dos participantes, así que se cancela.
NoSuchEvent = No hay ningún torneo llamado { $name }. Responde `torneos` para ver la lista.
NameTheEvent = Añade el nombre del torneo. Responde `torneos` para ver la lista.
WhichEvent = Eso coincide con { $names }. Indica el nombre completo del torneo.

## Accounts

Renamed = Ahora te llamas { $name }.
BadName =
    Un nombre tiene de 2 a 40 letras, cifras, espacios, puntos, guiones o apóstrofos, y empieza y
    termina con una letra o una cifra.
NameTaken = El nombre { $name } ya está en uso, o se parece demasiado a otro que lo está.
NameIsATitle = Solo alguien de la organización puede llevar ese nombre.
SettingSaved = He guardado ese ajuste.
LanguageChosen = A partir de ahora te escribo en español.
YourLanguage = Te escribo en español. Puedes elegir cualquiera de estos idiomas.
UnknownLanguage = No conozco ese idioma.
LanguageNeedsReply = Para cambiar de idioma, pídemelo de nuevo en respuesta a este correo.
OtherLanguages = ¿Prefieres otro idioma?
ProfileLanguage = Tu idioma
ProfileName = Tu nombre
ProfileBulletin = Boletín
ProfileAnnouncements = Envío de anuncios
ProfilePublic = Público
NameOnPages = { $is_shown ->
        [true] sí: las páginas web del club muestran tu nombre
       *[false] no: los miembros ven tu nombre, pero no sale en las páginas web
    }
ProfileBlocked = Vetos
ProfileAddress = Dirección
ProfileRating = Puntuación
ProfileReceipts = Acuse de recibo
ProfilePictures = Uso de imágenes
ProfileBoard = Vista
ProfileColors = Colores
BothColors = { $scheme ->
        [red] rojas y azules
       *[black] negras y blancas
    }
ProfileDigest = Resumen
ReceiptsAuto = auto: ninguno por una jugada normal, salvo en las primeras
BoardPosture = { $slanted ->
        [true] inclinada
       *[false] vertical
    }
DigestHour = cada día a { $hour ->
        [1] la
       *[other] las
    } { $hour }:00, y tus relojes se paran hasta entonces
ProfileTimeZone = Zona horaria
ProfileVacation = Vacaciones
Switch = { $on ->
        [true] activado
       *[false] desactivado
    }
VacationDaysLeft = { Days } por usar este año
VacationUntil = hasta el { $until }; { $left }
ProfileBooking = Vacaciones reservadas
BookedDays = del { $first } al { $last }
ProfilePause = Relojes
PausedUntil = parados por la organización hasta el { $until }
AddressAsked = He escrito a esa dirección. Para añadirla, responde `sí` desde allí.
AskToAdopt =
    { $name }, que juega al Hex, ha pedido añadir esta dirección a su cuenta. Si eres tú, responde
    `sí`. Si no, ignora este correo.
AddressAdded =
    Ya puedes jugar como { $name } desde esta dirección. Mis correos irán a la última dirección
    desde la que me escribas.
OwnAddressAdded =
    Ya puedes jugar también desde { $address }. Mis correos irán a la última dirección desde la que
    me escribas.
OtherAddressHasAccount =
    Esa dirección ya tiene su propia cuenta, así que no puedo añadirla a la tuya.
AddressRemoved = Esa dirección ya no forma parte de tu cuenta.
AddressIsYours = Esa dirección ya forma parte de tu cuenta.
AddressHasAccount =
    Esta dirección tiene su propia cuenta. Si quieres renunciar a ella, responde antes
    `borrar mi cuenta` desde aquí.
CannotAskAddress =
    Ahora no puedo escribir a esa dirección: ya le pregunté hace poco, o no quiere correos míos.
NotYourOtherAddress =
    Esa no es ninguna de tus otras direcciones. No se puede quitar aquella desde la que escribes.
Stopped = No enviaré más correos a esta dirección.
StoppedWithGames = { $games ->
        [one] Tienes una partida en curso. Tu reloj queda parado, y aviso a tu rival
       *[other] Tienes { $games } partidas en curso. Tus relojes quedan parados, y aviso a tus
            rivales
    } y a la organización. Pasados al menos 14 días, el { $until }, perderás lo que esté sin
    terminar, sin que puntúe, junto con cualquier puesto del escalafón o lugar en un torneo que
    dependa de ello.
HowToResume =
    Guarda este último correo: si cambias de idea, respóndelo con cualquier comando, como
    `partidas`.
YourData = El archivo adjunto contiene todo lo que guardo sobre ti. En resumen:
Deleted =
    He borrado tu cuenta, con tus direcciones y mis copias de tus correos. Tus rivales conservan sus
    partidas, sin tu nombre.
OpponentDeleted = La cuenta de tu rival se ha borrado, lo que cuenta como un abandono.
SignedUp =
    Te has registrado como { $name }, y tu contraseña está guardada. Responde `ayuda pbem` para ver
    los comandos.
PasswordChanged = He cambiado tu contraseña.
WrongPassword = Ese nombre y esa contraseña no coinciden, así que no ejecuté el comando.
TooManyGuesses =
    Ha habido demasiadas contraseñas incorrectas para ese nombre. Espera una hora, o responde a un
    correo mío, que para eso no hace falta contraseña.

## Joining

MembershipSubject = Hex: ingreso en el club
OnlyForMembers = Eso es solo para miembros del club.
NamesAreForMembers =
    Eso te mostraría los nombres de los miembros, y son solo para quienes ya se han unido. Para
    unirte, responde `escalafón entrar` y tendrás un puesto en el escalafón, o `jugar` para una
    partida contra el bot.
ByInvitationOnly =
    Gracias por escribir. En este club de Hex solo se entra por invitación, así que no puedo empezar
    una partida para ti. Si conoces a algún miembro, pídele que hable con la organización. Si ya lo
    eres, escribe desde la dirección en la que recibes mis correos, por favor.
RequestPassedOn =
    Gracias por escribir. En este club de Hex las altas necesitan aprobación, así que he pasado tu
    solicitud a la organización. Te avisaré cuando haya una decisión.
RequestDeclined = La organización no ha aceptado tu solicitud de ingreso. Gracias por tu interés.
OnlyOrganisersInvite =
    Esa dirección no es de ningún miembro, y en este club solo invita la organización. Para
    pedírselo, responde `organización` y tu mensaje.
SponsorshipPassedOn =
    { $address } no es miembro, así que he pedido su admisión a la organización. Te contaré lo que
    decida.
SponsoredHasJoined =
    { $name } ya es miembro. Responde `retar { $name }` para proponerle una partida.
SponsoredDeclined = La organización ha decidido no admitir a { $address }.
WelcomeSubject = Te damos la bienvenida a { $club }
YouAreAMember =
    La organización te ha hecho miembro de este club, donde se juega por correo al Hex, un juego de
    mesa.
YourRung = Estás en el puesto { $rung } del escalafón.
YourRating = Tu puntuación es { $rating }.
HowToBegin = Basta con responder a este correo: { $on_ladder ->
        [true] `escalafón` muestra a quién puedes retar,
       *[false] `escalafón entrar` te da un puesto en el escalafón,
    } `jugar` empieza una partida contra el bot y `ayuda` enumera lo demás. Si no quieres que te
    escriba, responde `no más correos`.
YourPublicName = { $is_public ->
        [true] Tu nombre público aquí es { $name }.
       *[false] En cuanto respondas, tu nombre público aquí será { $name }.
    }
OfferName = Si prefieres llamarte { $name }, responde `nombre { $name }`.
HowToRename = Para cambiarlo, responde `nombre` y uno nuevo.
WhatIsPublic =
    Cualquiera puede ver tu nombre, tu puntuación y tus partidas, pero no tu dirección. Para que tu
    nombre no salga en la web, responde `público no`.
WhatTheKeyIs =
    La clave de abajo demuestra que una respuesta es tuya, así que no necesitas contraseña. No
    reenvíes mis correos.
WelcomeToClub = Te damos la bienvenida a { $club }.
HouseRules = Normas del club
ClubLink = Más sobre el club

## Other people

PlayersSubject = Hex: los jugadores
PlayersCount = En el club { $total ->
        [one] juega una persona
       *[other] juegan { $total } personas
    }.{ $is_cut ->
        [true] {" "}Estas { $shown } buscan partida o son las últimas que escribieron.
       *[false] {""}
    }
PlayerRating = { $provisional ->
        [true] Puntuación aproximada: { $rating }.
       *[false] Puntuación: { $rating }.
    }
PlayerRung = Puesto { $rung }.
PlayerFurtherRung = Puesto { $rung } en { $ladder }.
PlayerAway = De vacaciones.
PlayerSeeks = Busca partida: `buscar rival { $terms }`.
PlayerRecord = Contra esta persona llevas { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    } y { $losses } { $losses ->
        [one] derrota
       *[other] derrotas
    }.
PlayerNeverMet = Aún no has jugado contra esta persona.
PlayerBlocked = Has vetado a esta persona.
PlayersHint = Responde `retar` y un nombre para invitar a alguien.
PlayerHint = Responde `retar { $name }` para proponerle una partida.
Blocked =
    { $name } ya no puede invitarte ni enviarte mensajes. Las partidas en curso continúan, y también
    los retos del escalafón. Responde `quitar veto { $name }` para levantar el veto.
Unblocked = { $name } puede volver a invitarte y a enviarte mensajes.
NotBlocked = No has vetado a { $name }.
BlockYourself = No puedes vetar tu propia cuenta.
NoteSentSubject = Hex: tu mensaje a la organización
NotePassedOn = { $with_game ->
        [true] He enviado tu mensaje completo a la organización, junto con tu dirección y la
            partida.
       *[false] He enviado tu mensaje completo a la organización, junto con tu dirección.
    }
NoteChatPassedOn = También recibe los últimos mensajes entre tu rival y tú en esa partida.
NoteIsEmpty = No había nada que enviar. Pon tu mensaje después del comando, por favor.
NoOrganisers =
    Este club no me ha dado ninguna dirección de la organización, así que no pude enviar tu mensaje.
TooManyNotes = Ya has escrito a la organización todas las veces que permito en un día.

## Questions for the coach

FairPlay = El entrenador no ayuda en partidas en curso entre personas. { $is_why ->
        [true] Para preguntarle a tu rival, pon `decir` antes de tus palabras.
       *[false] Responde `repasar` cuando termine.
    }
NoMoveToExplain =
    No tengo una jugada así que explicar. `por qué` es para la última ficha, y `por qué f6`, para
    una ficha ya jugada o una casilla libre.
LikeLiveGame =
    Eso se parece demasiado a una partida en curso entre personas de este club, así que el
    entrenador no puede ayudar hasta que termine.
TooEarlyToReview =
    Esta partida sigue en curso, y el repaso es para las terminadas. Responde `analizar` para
    estudiar la posición actual.
NothingToReview = Esta partida no tiene jugadas que repasar.
NoFinishedGame = Todavía no has terminado ninguna partida.
TooManyQuestions =
    Has llegado al límite diario de pistas, análisis y repasos, que es { $limit }. Los problemas y
    las lecciones no tienen límite.
JudgeStoodIn =
    El entrenador de este club suele consultar el motor { $engine }, que aquí no pudo responder. Por
    eso estas cifras son de mi propio motor, y pueden diferir de otras que hayas recibido.
CoachFailed = Lo siento: el entrenador falló con esa posición. El error ha quedado registrado.
UnreadableRecord = No pude leer el registro de esa partida: { $why }.

## Going on from one of the coach's mails

VariationBoard = Esta es la posición tras { $variation }, a partir de la jugada { $number }.
LatestBoard = Esta es la última posición de la partida, tras { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
LineIsWon = Aquí { $winner-art } tienen una cadena completa.
LineIsOver = Aquí hay una cadena completa, así que la partida ha terminado.
PositionToGoOnFrom = Una respuesta continúa desde esta posición.
CellIsMove = Si respondes con una casilla, es tu jugada en la partida.
CellIsVariation = No se juega nada en ninguna partida.
PromptAfterHint =
    Para probar jugadas sin hacerlas, escribe `analizar f6` o `analizar f6 e7`. Con `profundizar`
    pienso más tiempo.
PromptInStudy =
    Responde con una o varias casillas para seguir una variante desde aquí, o con `atrás`, `por qué
    no f6` o `profundizar`.
PromptAfterReview =
    Para estudiar un momento decisivo, responde con su mejor jugada y las que deban seguir, o con
    `volver a { $number }`. Con `profundizar` examino toda la partida con más tiempo.
PromptAfterChain =
    Para ver una posición anterior, responde `atrás`, `atrás 4` para cuatro jugadas o `volver a 5`
    para la posición antes de la jugada 5.
StudyFromHereButton = Estudiar la jugada { $number }
TurningPointLink = La posición antes de la jugada { $number } en HexWorld
PlayFromHereButton = Jugar desde aquí contra el bot
CannotGoBack = No puedo retroceder tanto. El número de jugadas antes de esa posición es { $moves }.
NothingToGoOnFrom =
    Envía `atrás` en respuesta a un correo del entrenador, para que sepa desde dónde.
StudyForgotten =
    Ya no guardo la posición de ese correo. Para seguir desde ella, envía `analizar` con su enlace
    de HexWorld.
LookedDeeper = Este es el examen a fondo, con hasta { $factor } veces más cálculo.
AlreadyDeepest =
    Ese era mi examen más a fondo. Para saber más, sigue la variante una o dos jugadas y pregunta
    allí.
AlreadyLookingDeeper = Ya tengo esa pregunta, y te escribiré cuando acabe el examen a fondo.
LookingDeeper =
    Voy a profundizar, y te escribiré al terminar. Una vez que empiece, lleva más o menos
    { $usual }, y como mucho { $longest }.
DeeperQueue = El número de preguntas así que ya esperan es { $ahead }.

## Why a game record cannot be read

OversizedRecord = ocupa más de 1 MB
RecordInUnknownFormat = no es un SGF, un enlace de HexWorld ni un tablero de texto
RecordInUnknownCharset = no conozco su codificación, `{ $charset }`; guárdalo como UTF-8
RecordNotInCharset =
    el archivo no está en { $charset } ni indica otro juego de caracteres; guárdalo como UTF-8, o
    impórtalo con `--encoding windows-1252` (por correo, envía
    `admin import --encoding windows-1252`)
CollectionTooLarge = el archivo ocupa más de { $megabytes } MB; divídelo
CollectionTooLong = el archivo tiene más de { $limit } registros; divídelo
CollectionTooBroken = más de { $limit } de sus registros están dañados o no son de Hex
RecordFaultInSgf = en la línea { $line }, columna { $column }, { $fault }
RecordFaultInLink = en el carácter { $character } después del signo #, { $fault }
RecordFaultInBoard = en la línea { $line }, { $fault }
RecordNotASize = `{ $text }` no es un tamaño
RecordNotSquare = el tablero es de { $columns }x{ $rows }, y solo admito tableros cuadrados
RecordSizeOutOfRange = el tamaño es { $side }, y los tableros van de 2 a 26
RecordOfOtherGame = `GM[{ $text }]` indica otro juego; el Hex es el 11
RecordNotAMove = `{ $text }` no empieza con una jugada
RecordNotACell = `{ $text }` no es una casilla
RecordNotAColor = `{ $text }` no es un color
RecordTooManySteps = hay más de { $limit } jugadas y fichas
RecordCellOffBoard = { $cell } queda fuera del tablero de { $size }
RecordCellTaken = { $cell } ya está ocupada
RecordBadSwap = solo se puede intercambiar cuando hay una sola ficha en el tablero
RecordRowMissing = la fila { $row } del tablero falta o está dañada
RecordRowUneven = la fila { $row } tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, y la fila 1 tiene { $side }
SgfNotClosed = el registro termina sin el `)` de cierre
SgfTooDeep = hay más de { $limit } niveles de variantes anidadas
SgfStrayCharacter = `{ $text }` está fuera de lugar
SgfNameWithoutValue = `{ $text }` no tiene ningún valor entre corchetes
SgfValueWithoutName = hay un valor sin una propiedad delante
SgfValueNotClosed = hay un `[` sin cerrar

## The coach's advice

Mover = { $you ->
        [true] ti
       *[false] { $color-art }
    }
Movers = { $you ->
        [true] tu
       *[false] de { $color-art }
    }
    .cadena = { $you ->
            [true] tu cadena
           *[false] la cadena de { $color-art }
        }
    .puente = { $you ->
            [true] tu puente
           *[false] el puente de { $color-art }
        }
    .bordes = { $you ->
            [true] tus dos bordes
           *[false] los dos bordes de { $color-art }
        }
    .ficha = { $you ->
            [true] tu ficha
           *[false] la ficha de { $color-art }
        }
    .fichas = { $you ->
            [true] tus fichas
           *[false] las fichas de { $color-art }
        }
    .escalera = { $you ->
            [true] tu escalera
           *[false] la escalera de { $color-art }
        }
    .amenaza = { $you ->
            [true] tu amenaza
           *[false] la amenaza de { $color-art }
        }
    .conexion = { $you ->
            [true] tu conexión
           *[false] la conexión de { $color-art }
        }
    .camino = { $you ->
            [true] tu camino
           *[false] el camino de { $color-art }
        }
    .jugada = { $you ->
            [true] tu jugada
           *[false] la jugada de { $color-art }
        }
    .probabilidad = { $you ->
            [true] tu probabilidad de ganar
           *[false] la probabilidad de que ganen { $color-art }
        }
TheEdge = { $board ->
        [upright] { $edge ->
            [top] el borde superior derecho
            [bottom] el borde inferior izquierdo
            [left] el borde superior izquierdo
           *[right] el borde inferior derecho
        }
       *[other] { $edge ->
            [top] el borde de arriba
            [bottom] el borde de abajo
            [left] el borde izquierdo
           *[right] el borde derecho
        }
    }
GreenCell = { $board ->
        [text] la casilla marcada con una o
       *[other] la casilla verde
    }
ReasonCompletes = completa { $own-cadena }
ReasonBlocks = frena { $their-cadena }, que está a una ficha de ganar
ReasonSavesBridge = salva { $own-puente } entre { $from } y { $to }
ReasonSecures = une { $own-bordes }, a falta solo de rellenar puentes
ReasonConnects = conecta { $own-bordes }, con respuesta para cada bloqueo
ReasonLadder = empuja una escalera que llega hasta { $own-ficha } en { $escape }
ReasonStopsThreat = estorba { $their-amenaza } de conectar los dos bordes con { $key }
ReasonTakesKey = ocupa la casilla que habría conectado { $their-bordes }
ReasonBreaksLadder = rompe { $their-escalera } desde { $from }, que habría llegado hasta { $escape }
ReasonCuts = corta { $their-puente } entre { $from } y { $to }
ReasonEscape = sirve de escape para { $own-escalera } desde { $from }
ReasonThreatens = amenaza con conectar { $own-bordes } mediante { $key }
ReasonJoins = une { $own-fichas } en { $one } y { $other }
ReasonLinks = conecta de forma segura { $own-ficha } en { $from } con { $to }
ReasonTemplate = alcanza { $edge } { $row ->
        [2] con un puente
        [3] de forma segura desde la tercera fila (un zigurat)
       *[other] de forma segura desde la fila { $row }
    }
ReasonBridges = tiende un puente hasta { $own-ficha } en { $stone }
ReasonDenies = ocupa la casilla que habría conectado { $their-ficha } en { $from } con { $to }
ReasonResists = se mete en { $their-conexion } y obliga a responder bien
ReasonIntrudes = se mete en { $their-conexion } entre { $from } y { $to }
MoveDoes = Esa jugada { $reason }.
NamedMoveDoes = La jugada { $cell } { $reason }.
MoveAlsoDoes = Además, { $reason }.
MoveForestalls = { $is_same_cell ->
        [true]
            Esa jugada ocupa la casilla que también elegiría para { $who }. Sin ella, podría seguir
            { $moves }.
       *[false]
            Esa jugada parece adelantarse a { $reply }, que de otro modo elegiría para { $who }. Sin
            ella, podría seguir { $moves }.
    }
OnlyAnEstimate = { $doubt ->
        [opening] Tan al principio de la partida, esto es solo una estimación aproximada.
        [large_board] En un tablero tan grande, esto es solo una estimación aproximada.
       *[none] Esto es una estimación, no una demostración.
    }
ExpectedLine = Los números indican la continuación que preveo: { $moves }.
ShadedRoom = { $board ->
        [text] Las casillas marcadas con * son el espacio que necesita { $own-conexion }.
       *[other] Las casillas moradas son el espacio que necesita { $own-conexion }.
    }
OpeningProved = { $wins ->
        [true] lleva a una victoria demostrada
       *[false] lleva a una derrota demostrada
    }
OpeningEstimated = gana, según calculo, cerca del { $percent } % de las partidas
FirstStoneJudged = Una primera ficha en { $cell } { $worth }, así que { $is_worth_taking ->
        [true] conviene
       *[false] no conviene
    } intercambiar. Con la regla del intercambio, una buena primera jugada es débil, pero solo lo
    justo para que al rival no le compense quedársela.
AdviceSwap = La mejor jugada es `intercambiar`: la ficha de { $cell } { $worth }.
AdviceNoSwap = No conviene intercambiar: la ficha de { $cell } { $worth }.
AdviceProved = { $wins ->
        [true] Está demostrado que { $best } es una jugada ganadora para { $who }.
       *[false] Está demostrado que para { $who } todas las jugadas pierden. La más tenaz que veo es
            { $best }.
    }
AdviceEstimated =
    La jugada que más me gusta para { $who } es { $best }, con una probabilidad de ganar cercana al
    { $chance }.
AdviceRevised =
    Al mirar más a fondo he cambiado de opinión. Aquí había estimado { $own-probabilidad } en el
    { $chance }.
AdviceBestRevised = Mi elección anterior era { $best }.
AdviceBestTry = El mejor intento para { $who } es { $best }.
MoveWithReason = { $worth }: { $reason }
AdviceLegend = { $board ->
        [text]
            { $has_others ->
                [true]
                    Los números ordenan las jugadas, y + marca otras que consideré.
               *[false] Los números ordenan las jugadas.
            }
       *[other] Cuanto más verde es una casilla, mejor.
    }
MapProved = En { $size } está demostrado qué primeras jugadas ganan.
MapEstimated = Este mapa de { $size } es una estimación de mi búsqueda, y no está demostrado.
MapStretched =
    Este mapa de { $size } es una estimación a partir del de { $source }x{ $source }, y no está
    demostrado.
MapOffer = { $board ->
        [text] Si abres tú, elige una casilla marcada con una o: { $cells }.
       *[other] Si abres tú, elige una casilla verde: { $cells }.
    } { $proved ->
        [true] Pierden ante un juego perfecto, pero parecen las más difíciles de refutar.
       *[false] Las cifras son la probabilidad de que ganen { Black.art }.
    }
MapSwap = { $board ->
        [text] Intercambia si tu rival abre en una casilla marcada con una s.
       *[other] Intercambia si tu rival abre en una casilla rosa.
    }
MapLeave = Si abre en cualquier otra, no intercambies: responde con una jugada.
ReviewRole = Jugaste con { $color-art }.
ReviewChart = Esta es { $own-probabilidad } tras cada jugada.
ReviewProved = { $from_move ->
        [0] Desde el principio, { $winner-art } tenían una victoria demostrada.
       *[other] Desde la jugada { $from_move }, { $winner-art } tenían una victoria demostrada.
    }
ReviewUnproved = No he demostrado quién habría ganado desde la última posición.
ReviewEstimates = { $is_large ->
        [true]
            En un tablero tan grande, lo que no doy por demostrado es solo una estimación
            aproximada.
       *[false] Lo que no doy por demostrado es una estimación.
    }
ReviewRevised = Al mirar más a fondo han cambiado algunas de las cifras que te di antes.
ReviewCleared = { $count ->
        [1] Ya no creo que la jugada { $moves } costara mucho.
       *[other] Ya no creo que las jugadas { $moves } costaran mucho.
    }
ReviewNoTurningPoint = { $you ->
        [true] No encontré ninguna jugada tuya que por sí sola te costara mucho.
       *[false] No encontré ninguna jugada que por sí sola cambiara la partida.
    }
LostOpening = Una primera ficha en { $cell } { $worth }, { $was_swapped ->
        [true] y tu rival se quedó con ella. Una más débil habría seguido siendo tuya.
       *[false] así que debiste intercambiar.
    }
ReviewFileAttached =
    El archivo SGF adjunto contiene este repaso, con las probabilidades tras cada jugada y las
    variantes. Lo abren programas de Hex como HexGui.
ChancesAfterMove =
    Mi estimación tras esta jugada: { $black } para { Black.art } y { $white } para { White.art }.
ProvedAfterMove = Tras esta jugada, { $winner-art } tienen una victoria demostrada.
TurningPoint = Un momento decisivo en la jugada { $number }
MoveIsGood =
    No veo nada mucho mejor que { $cell }. Deja { $own-probabilidad } cerca del { $chance }.
MoveIsProved = { $wins ->
        [true] Está demostrado que { $own-jugada } en { $cell } gana.
       *[false] Está demostrado que { $own-jugada } en { $cell } pierde, pero también todas las
            demás.
    }
MoveInLostGame =
    La partida parece perdida para { $who } con cualquier jugada, pero { $stubbornest } resiste
    mejor que { $cell }.
StubbornestMarked = En el tablero, { $cell } es { $mark }.
MoveLosesProvedWin =
    La jugada { $cell } convierte una victoria demostrada en una derrota demostrada.
MoveRisksProvedWin =
    La jugada { $cell } deja pasar una victoria demostrada. Tras ella, estimo { $own-probabilidad }
    cerca del { $after }.
MoveProvedToLose =
    Está demostrado que { $own-jugada } en { $cell } pierde. Antes de ella, estimo
    { $own-probabilidad } cerca del { $before }.
MoveLowersChance =
    La jugada { $cell } lleva { $own-probabilidad } del { $before } al { $after }, aproximadamente.
RevisedBefore =
    Al mirar más a fondo he cambiado de opinión. Había estimado { $own-probabilidad } antes de
    { $cell } en el { $before }.
RevisedAfter =
    Al mirar más a fondo he cambiado de opinión. Había estimado { $own-probabilidad } tras { $cell }
    en el { $after }.
RevisedBoth =
    Al mirar más a fondo he cambiado de opinión. Había estimado { $own-probabilidad } en el
    { $before } antes de { $cell }, y en el { $after } después.
OpponentsLikelySlip = Eso parece un descuido, así que esta puede ser tu oportunidad.
OpponentsSlip = Eso fue un descuido, así que esta es tu oportunidad.
Punishment = El castigo es { $own-jugada } en { $answer }.
BetterMove = { $is_marked ->
        [true] Es mejor { $better }, { $mark }.
       *[false] Es mejor { $better }.
    }
LikelyAnswer = Como respuesta preveo { $own-jugada } en { $answer }.
PreferredMove = { $is_marked ->
        [true] Prefiero { $better }, { $mark }.
       *[false] Prefiero { $better }.
    }
BetterLine = Después podría seguir { $moves }.
GoodMove = { $was_lost ->
        [true] Una defensa tenaz
       *[false] Bien jugado
    }: { $cell }, en la jugada { $number }

## The coach's words to someone who plays a weak bot

HintTry = Prueba { $cell }, { $mark }.
HintOtherThreat =
    { $bot-cap } también pueden rematar en { $cell }, así que quizá prefieras volver atrás con
    `deshacer`.
HintButton = Jugar { $cell }
BotsMove = { $bot-cap } jugaron { $cell }. Esa jugada { $reason }.
ItDoes = Esa jugada { $reason }.
PurposeModestOpening = es útil, pero no tan fuerte como para que el bot se la quede
PurposeObstructs = se interpone en { $their-camino }
PurposeAdvances = deja { $own-cadena } una ficha más cerca de la meta
PurposePrepares = ocupa un lugar que querrían los dos bandos
WhatIsBridge = Un puente es un hueco que se puede cerrar por dos casillas distintas.
ReviewWon = { $had_slip ->
        [true] Ganaste. ¡Bien jugado! Hay un detalle que vigilar la próxima vez.
       *[false] Ganaste, y no vi ningún descuido claro. ¡Bien jugado!
    }
ReviewNoSlip = No vi ningún descuido claro tuyo en esta partida. Así fue como terminó.
ReviewEarlier =
    Quizá eso no habría bastado para salvar la partida, así que revisa también las jugadas
    anteriores.
SlipMissedWin = En la jugada { $number } podías haber ganado con { $better }.
SlipMissedBlock =
    En la jugada { $number }, { $bot-art } estaban a una ficha de ganar, y tenías que bloquear en
    { $better }.
SlipLostBridge =
    En la jugada { $number }, { $bot-art } se habían metido en tu puente entre { $from } y { $to },
    y { $better } lo habría salvado.
SlipWeaker = En la jugada { $number } era más fuerte { $better }.
SlipPlayed = { $board ->
        [text] Jugaste { $played } (marcada con una x) en vez de { $better } (marcada con una o).
       *[other] Jugaste { $played } (en rosa) en vez de { $better } (en verde).
    }
SlipCut = { $bot-cap } ocuparon después { $better } y te cortaron el paso.
RetryButton = Volver a la jugada { $number }

## Labels in charts and printed boards

ChartTitle = Probabilidad de ganar, por jugada
ChartEven = igual
ChartMove = jugada
ProgressTitle = Nivel del bot, por partida
PrintedBlackEdges = { Black }: de arriba abajo
PrintedWhiteEdges = { White }: de izquierda a derecha

## Puzzles and exercises

LessonList = Cada lección es corta y termina con una posición que debes ganar.
LessonRow = { $solved ->
        [true] { $title } (resuelta)
       *[false] { $title }
    }
PuzzleIntroduction = Este es el problema { $number } de { $total }, de nivel { $grade ->
        [easy] fácil
        [hard] difícil
       *[medium] medio
    }. Juegas tú, y solo una jugada gana.
NoSuchPuzzle = No hay ningún problema con ese número. Van del 1 al { $total }.
ExerciseTask = Te toca: encuentra una jugada que gane.
ExercisePrompt = { $part ->
        [html] Toca una casilla y envía, o responde con su letra y su número.
       *[text] { $has_moves ->
            [true] Responde con la letra y el número de una casilla, o con `pista` o `deshacer`.
           *[false] Responde con la letra y el número de una casilla, o con `pista`.
        }
    }
RulingSolved = { $complete ->
        [true] ¡Resuelto! Con { $played } tu cadena está completa.
       *[false] ¡Resuelto! Tras { $played } ya nadie te para: cada hueco marcado se cierra de
            dos maneras.
    }
RulingHolds = Correcto: { $played } gana. { $defender-cap } responden { $answer }. Ahora sigue tú.
RulingFails =
    No es esa: { $played } pierde si { $defender-art } responden { $answer }. Inténtalo de nuevo, o
    responde `por qué` para ver cómo.
RulingClue = Una jugada ganadora es { $cell }, { $mark }.
WhyItFails = Tras { $tried }, la respuesta es { $answer }.
NothingTried =
    Prueba una jugada y, si falla, `por qué` te muestra cómo. Para que te dé la siguiente, responde
    `pista`.
RulingUnsettled = No pude demostrar quién gana esa posición, así que he deshecho tu última jugada.
ReadyToPlay = Ahora pruébalo en una partida.
LastLesson = Esa era la última lección.
LessonButton = Lección «{ $title }»
PuzzleButton = Resolver un problema
NextPuzzleButton = Siguiente problema

## Lessons. `templates/lessons.txt` says where each paragraph stands among the boards.

lesson-goal-title = El objetivo
lesson-goal-1 =
    Dos jugadores se turnan para poner una ficha en cualquier casilla libre. Cada cual tiene dos
    bordes opuestos del tablero, y gana quien logre unir los suyos con una cadena continua de
    fichas.
lesson-goal-2 =
    Dos fichas están unidas si sus casillas comparten un lado. A tu cadena de abajo le queda un solo
    hueco.

lesson-defence-title = Defender es atacar
lesson-defence-1 =
    Antes de cada jugada, mira si tu rival podría rematar con una sola ficha. Si es así, ocupa esa
    casilla. Bloquear nunca es perder el tiempo: en el Hex no hay empates, así que si cierras todos
    los caminos, has ganado.
lesson-defence-2 =
    Bloquea pronto, y a distancia. Una cadena rodea con facilidad la ficha que se le pega a la
    punta. Contra a4 y b4 de { White.art }, la casilla marcada, e3, hace frente a los dos rodeos.
lesson-defence-3 = Si dudas, juega donde más le gustaría jugar a tu rival.

lesson-bridges-title = Los puentes
lesson-bridges-1 =
    Tus fichas de c2 y b4 no se tocan, pero cualquiera de las dos casillas marcadas las uniría. Si
    { White.art } ocupan una, tú ocupas la otra. Esto es un puente. No se puede cortar, y cruza el
    tablero el doble de rápido que una cadena compacta.
lesson-bridges-2 = No rellenes un puente hasta que lo ataquen, y entonces responde enseguida.

lesson-ladders-title = Escaleras y escapes
lesson-ladders-1 =
    Llegas a b6, a un paso de tu borde, y { White.art } bloquean. Sigues por c6 y d6, y
    { White.art } bloquean cada vez. Esto es una escalera. Por sí sola no te lleva a ninguna parte.
lesson-ladders-2 =
    Ahora tienes una ficha esperando en f6, con dos casillas libres entre ella y el borde. La
    escalera llega hasta ella, y pasas. Una ficha así es un escape.
lesson-ladders-3 =
    Por eso, calcula antes de empujar. Si no hay escape, crea uno con una jugada que amenace además
    otra cosa.

lesson-row2-title = Un puente al borde
lesson-row2-1 =
    Una ficha puede estar bien unida a tu borde sin tocarlo. Aquí c3 tiene dos caminos, b4 y c4. Si
    { White.art } ocupan uno, ocupa tú el otro enseguida.
lesson-row2-2 =
    Una ficha, junto con las casillas libres que necesita, se llama plantilla. En el ejercicio,
    { White.art } tienen todas las demás casillas y acaban de meterse en tu plantilla.

lesson-row3-title = El zigurat
lesson-row3-1 =
    Tu ficha de c2 está en la tercera fila desde el borde. No se la puede separar de ese borde
    mientras las ocho casillas marcadas estén libres. Esta figura es el zigurat. También funciona
    reflejada.
lesson-row3-2 =
    Tienes dos formas de seguir: un paso a b3 o un puente a d3. Cada una tiene un puente al borde, y
    no comparten ninguna casilla. Si { White.art } estropean una, juega la otra.

lesson-row4-title = Al borde desde la cuarta fila
lesson-row4-1 =
    Tu ficha de e4 está en la cuarta fila desde el borde. No se la puede separar de ese borde
    mientras las casillas marcadas estén libres. La figura también funciona reflejada.
lesson-row4-2 =
    Cuando { White.art } se metan, da un paso o tiende un puente a la tercera fila por el otro lado,
    donde tienes un zigurat. Un bloqueo en el medio es más difícil, y requiere una jugada que sirva
    hacia los dos lados.

lesson-row5-title = Al borde desde la quinta fila
lesson-row5-1 =
    Incluso g6, en la quinta fila, tiene asegurada la conexión con el borde mientras las casillas
    marcadas estén libres. Por eso es tan fuerte el centro de un tablero de 11x11.
lesson-row5-2 =
    Nadie se aprende todas las respuestas. Con un paso o un puente, pasa a una figura segura más
    pequeña, por el lado que { White.art } hayan dejado libre. Contra un bloqueo en el medio, busca
    dos amenazas a la vez.

lesson-swap-title = El intercambio y la apertura
lesson-swap-1 =
    Empezar es una gran ventaja. Por eso, quien juega en segundo lugar puede intercambiar: quedarse
    con la primera ficha en vez de responder a ella. Una buena primera jugada es débil, pero solo lo
    justo para que al rival no le compense quedársela.
lesson-swap-2 =
    En este tablero ganan las primeras jugadas marcadas, así que quédate con ellas. Las demás
    pierden. `aperturas 11` te envía un mapa así para 11x11.
lesson-swap-3 =
    Una ficha en su propio borde es débil, porque bloquea muy poco, salvo en las esquinas e1 y a5.
    En el ejercicio, { Black.art } hicieron una apertura demasiado débil y tú, con razón, no
    intercambiaste.

lesson-handicap-title = El hándicap
lesson-handicap-1 =
    Quien tiene menos nivel puede empezar con una ficha en el centro, y sin intercambio. Añade
    `hándicap` a `jugar` o a `retar` para recibir la ficha, o `hándicap segundo` para darla. Estas
    partidas no puntúan.
lesson-handicap-2 =
    Desde el centro puedes tender un puente a cualquiera de las seis casillas marcadas, y tu rival
    no puede bloquearlas todas. Si te cierran un lado, sal con un puente por el otro.

## What players hear of the organiser's decisions

Banned =
    La organización te ha expulsado. Tus partidas en curso terminan sin resultado, o las pierdes si
    son de un torneo. Ya no responderé a tus correos, salvo a `mis datos` y `borrar mi cuenta`.
Unbanned = La organización ha levantado tu expulsión. Responde `ayuda` para volver a empezar.
RenamedByOrganiser = La organización ha cambiado tu nombre a { $name }.
VoidedByOrganiser = La organización ha terminado esta partida sin resultado.
MovedByOrganiser = La organización te ha pasado al puesto { $rung } { $ladder-de }.
PlacedByOrganiser =
    La organización te ha incluido en { $ladder }, en el puesto { $rung }. Responde `{ $show }` para
    ver a quién puedes retar, o `{ $leave }` si prefieres no participar.
TakenOffByOrganiser = { $games ->
        [true]
            La organización te ha sacado { $ladder-de }. Sigues siendo miembro. Tus partidas del
            escalafón continúan, y quien te haya retado y te gane se queda con tu último puesto.
       *[false]
            La organización te ha sacado { $ladder-de }. Sigues siendo miembro y puedes jugar como
            antes.
    }
RatingSetByOrganiser =
    La organización ha cambiado tu puntuación de { $old } a { $new }. Tus próximas partidas se
    calculan a partir de ahí.
HowToDisputeResult = Si el resultado no es correcto, responde `organización` y tu mensaje.
DataFromOrganiser =
    La organización me ha pedido que te envíe todo lo que guardo sobre ti. Está en el archivo
    adjunto. La organización tiene una copia sin tus notas, jugadas condicionales, mensajes ni
    bloqueos.
DeletedByOrganiser =
    La organización ha borrado tu cuenta, con tus direcciones y mis copias de tus correos. Tus
    rivales conservan sus partidas, sin tu nombre. Gracias por haber jugado aquí.
ReportClosed = La organización ha atendido tu denuncia del { $day }. Gracias por avisar.
OrganisersReason = Motivo de la organización: { $reason }
Restored =
    Hubo que devolver los datos del club a como estaban el { $since }. Todo lo ocurrido después
    queda sin efecto, y se ha repuesto el tiempo transcurrido. Así está ahora el tablero. Responde a
    este correo, por favor, y no a uno anterior.
RestoredNewsAgain =
    Hubo que devolver los datos del club a un día anterior, así que puede que ya hayas recibido esta
    noticia.
RestoredSubject = Se han restaurado los datos del club
RestoredWithoutBoard =
    Hubo que devolver los datos del club a como estaban el { $since }, y todo lo ocurrido después
    queda sin efecto. Lo siento. La organización tiene una lista de lo que se perdió.
Undone = Queda sin efecto { $what }.
UndoneResult = la partida { $game }, que ganó { $winner } contra { $loser }
UndoneVoid = la anulación de la partida { $game }, entre { $one } y { $other }
UndoneGame = la partida { $game }, que habían empezado { $one } y { $other }
AnnouncementHeadline = { $to_ladder ->
        [true] Un mensaje de la organización, para quienes están en el escalafón:
       *[false] Un mensaje de la organización, para todo el club:
    }
EventAnnouncementHeadline = Un mensaje de la organización, para quienes juegan en { $event }:
HowToAnswerOrganiser = Para contestar, responde `organización` y tu mensaje.
RemovedByOrganiser =
    La organización te ha dado de baja del club. Tus partidas en curso terminan sin resultado, o las
    pierdes si son de un torneo, y sales del escalafón.
AddressChanged = { $is_new ->
        [true] La organización ha pasado la cuenta de { $name } a esta dirección.
       *[false] La organización ha pasado la cuenta de { $name } a otra dirección. Si no lo pediste,
            avísale, por favor.
    }
BoardAtNewAddress = Aquí tienes el tablero, en tu nueva dirección.
Merged =
    La organización ha fusionado la cuenta { $from } con { $into }, que ahora tiene las partidas y
    las direcciones de ambas. Tu puntuación es { $rating }.
CorrectedByOrganiser = La organización ha corregido el resultado de esta partida.
PairingsStand =
    Las partidas posteriores del torneo que ya hayan empezado siguen tal como se emparejaron.
RatingReworked = Tu puntuación se ha vuelto a calcular, y pasa de { $old } a { $new }.
RungsAwaitOrganiser =
    El escalafón ha cambiado desde entonces, así que la organización decidirá sobre los puestos.

## What the organiser hears

AuditBanned = expulsión de { $whom }
AuditBannedDomain = expulsión de { $whom }, con { $players } { $players ->
        [one] miembro
       *[other] miembros
    }
AuditUnbanned = fin de la expulsión de { $whom }
AuditInvited = invitación a { $whom }
AuditApproved = admisión de { $whom }
AuditDeclined = rechazo de la solicitud de { $whom }
AuditRemoved = baja de { $name }
AuditReaddressed = traslado de { $name } a { $address }
AuditMerged = fusión de { $from } en { $into }
AuditRetriedMail = reintento del correo { $name }
AuditDroppedMail = descarte del correo { $name }
AuditEndsGames = (esto pone fin a { $count } { $count ->
        [one] partida
       *[other] partidas
    }: { $games })
EndedWithWinner = la partida { $game } la gana { $winner } contra { $loser }
EndedVoid = la partida { $game } entre { $first } y { $second } se anula
EndedOthers = { $count } más
AuditChangesEvents = (esto cambia quién juega en { $count ->
        [one] el torneo
       *[other] los torneos
    } { $events })
AuditPaired = emparejamiento de { $first } con { $second } ({ $terms })
AuditCorrected = corrección de la partida { $game }, que gana { $winner } contra { $loser }
AuditAnnulled =
    corrección de la partida { $game }, entre { $first } y { $second }, que queda sin resultado
AuditRungCorrected = { $climbs ->
        [true] ({ $name } sube del puesto { $from } al { $to } { $ladder-de })
       *[false] ({ $name } vuelve del puesto { $from } al { $to } { $ladder-de })
    }
RungsLeftToDecide =
    (como el escalafón ha cambiado, queda por decidir si { $challenger } { $wins_rung ->
        [true] ocupa el puesto que tenía { $defender }
       *[false] devuelve el puesto que le ganó a { $defender }
    }; `admin rung` cambia a alguien de puesto)
AuditSubject = (Asunto: { $subject })
AuditImportedMembers =
    importación de miembros (nuevos: { $new }, actualizados: { $updated }, sin cambios:
    { $unchanged })
AuditImportedGames = importación de partidas (nuevas: { $new }, ya conocidas: { $known })
AuditRenamed = cambio de nombre de { $old } a { $new }
AuditVoided = anulación de la partida { $game }
AuditPausedPlayer = parada de los relojes de { $name } durante { Days }
AuditPausedPlayerUntil = parada de los relojes de { $name } hasta el { $last } incluido
AuditEndedPlayersPause = fin de la pausa de { $name }
AuditPausedClub = parada de todos los relojes durante { Days }
AuditPausedClubUntil = parada de todos los relojes hasta el { $last } incluido
AuditEndedPause = fin de la pausa del club
PauseEnds = La pausa dura hasta el { $until }.
WhoHearsOfPause = Solo reciben un correo quienes tienen una partida contra una persona.
AuditAdjudicated = adjudicación de la partida { $game } a { $winner }
AuditMoved = { $ladder ->
        [main] paso de { $name } del puesto { $from } al { $to }
       *[other] paso de { $name } del puesto { $from } al { $to } del escalafón { $ladder }
    }
AuditPlaced = entrada de { $name } en { $ladder }, en el puesto { $rung }
AuditTakenOff = salida de { $name } { $ladder-de }, donde tenía el puesto { $rung }
AuditSetRating = puntuación de { $name } fijada en { $rating }
AuditResult = { $is_rated ->
        [true]
            registro de la victoria de { $winner } contra { $loser } el { $day } ({ $size },
            puntuable)
       *[false]
            registro de la victoria de { $winner } contra { $loser } el { $day } ({ $size }, no
            puntuable)
    }
AuditResultAgain = (no es la primera de ese día)
AuditResultOnLadder = { $climbs ->
        [true] ({ $winner } sube del puesto { $from } al { $to } { $ladder-de })
       *[false] ({ $winner } conserva el puesto { $from } { $ladder-de })
    }
ResultOffLadder =
    No cambia ningún puesto. Si la partida contaba para el escalafón, envía de nuevo el comando con
    `--ladder` al final.
ResultMayBeKnown =
    La partida { $game } tiene los mismos jugadores, día y resultado. Continúa solo si esta fue otra
    partida. Para sustituirla, por ejemplo si faltaba `--ladder`, envía
    `admin correct { $game } void` con este comando en la línea siguiente.
ResultHasNumber = Es la partida { $game }. Si fue un error, `admin correct { $game } void` la anula.
AuditExported = exportación de los datos de { $name }
ExportLeavesOut =
    Esa persona recibe el archivo completo, si le llega el correo. Tu copia no incluye sus notas,
    jugadas condicionales, mensajes ni bloqueos.
AuditDeleted = borrado de la cuenta número { $number }
DeletionIsFinal = { $count ->
        [0] Se trata de la cuenta de { $name }. No se podrá recuperar.
       *[other]
            Se trata de la cuenta de { $name } ({ $addresses }). No se podrá recuperar. Para darle solo de
            baja, usa `admin remove`.
    }
AuditClosed = { $is_report ->
        [true] cierre del caso { $case }, la denuncia de { $name }, que recibe un aviso
       *[false] cierre del caso { $case }, sobre una partida de { $name }
    }
AuditClosedErasedReport = cierre del caso { $case }, una denuncia de una cuenta borrada
AuditAnnounced = anuncio a { $players } { $players ->
        [one] persona
       *[other] personas
    }: { $text }
AuditAnnouncedInEvent = { $players ->
        [one] anuncio a { $players } persona de { $event }: { $text }
       *[other] anuncio a { $players } personas de { $event }: { $text }
    }
AuditErasedAnnouncement = anuncio cuyo texto se borró junto con una cuenta que mencionaba
AuditRestored =
    restauración de { $backup }, con los datos del { $since }, y { $boards } { $boards ->
        [one] tablero
       *[other] tableros
    } en cola para los jugadores
AuditKeptStopsAndErasures = se mantienen todas las bajas de correo y { $erasures } { $erasures ->
        [one] borrado de cuenta que falta
       *[other] borrados de cuenta que faltan
    } en la copia de seguridad
AuditLostStopsAndErasures =
    no había una base de datos legible de la que tomar las bajas de correo, los borrados y los
    resultados posteriores; quien haya pedido borrar su cuenta después de la copia de seguridad debe
    pedirlo de nuevo
AuditUndone = queda sin efecto { $what }
AuditCreatedEvent = creación de { $event }, { $format ->
        [round-robin] un todos contra todos
        [double-round-robin] un todos contra todos a doble vuelta
        [swiss] un torneo suizo
        [knockout] una eliminatoria
       *[league] una liga
    } en { $size } con reloj { $clock }, { $start }
AuditStartsAt = que empieza el { $when }
AuditStartsOnWord = que empieza con `admin event start`
AuditEventLength = ({ $what ->
        [round] cada ronda puede
        [season] cada temporada puede
       *[event] puede
    } durar hasta { $days } { $days ->
        [one] día
       *[other] días
    }{ $with_vacation ->
        [true] {""}
       *[false] {" "}más las vacaciones
    }{ $has_total ->
        [true] {""}
       *[false] , si una partida llena el tablero al ritmo más lento; `--total-days` pone un límite
    })
AuditAddedToEvent = inscripción de { $names } en { $event }
AuditAddedLate = (desde la ronda { $round }, sin puntos por las rondas no jugadas)
AuditRemovedFromEvent = retirada de { $name } de { $event }
AuditRescheduledEvent = inicio de { $event } fijado para el { $when }
AuditStartedEvent = inicio de { $event } con { $players } participantes
AuditRematchesNeeded = (no bastan para { $rounds } rondas, así que se repetirán emparejamientos)
AuditCorrectedInEvent = { $is_redrawn ->
        [true] (el cuadro de { $event } se actualiza, y un cruce anulado se repite)
       *[false] (la clasificación de { $event } se actualiza, y los emparejamientos ya hechos se
            mantienen)
    }
AuditCancelledEvent = cancelación de { $event }
AuditStoppedLeague = fin de { $event }, que conserva la clasificación de la temporada { $season }
OrganiserBadEventName =
    { $typed } no sirve como nombre de torneo; usa hasta 4 palabras y 40 letras, cifras y guiones
OrganiserEventExists = ya hay un torneo llamado { $event }; elige otro nombre
OrganiserNoSuchEvent = no existe el torneo { $typed }; `torneos` da la lista
OrganiserRoundsNotTaken = solo un torneo suizo o una liga admiten --rounds; quítalo
OrganiserDivisionNotTaken = solo una liga admite --division; quítalo
OrganiserTotalTooShort =
    --total-days es { $total_days }, y el reloj empieza con más; pon al menos { $clock_days }
OrganiserStartIsPast = el { $date } ya pasó; indica un día posterior
OrganiserEventHasStarted = { $event } ya ha empezado
OrganiserEventIsOver = { $event } ha terminado
OrganiserNotInEvent = { $name } no tiene nada que jugar en { $event }
OrganiserTooFewEntries =
    { $event } necesita 2 participantes y tiene { $entries }; espera a que haya inscripciones o usa
    `admin event add`
OrganiserAlreadyBanned = ya hay una expulsión vigente de { $whom }
OrganiserNotBanned = no hay ninguna expulsión vigente de { $whom }
OrganiserBadAddress = { $typed } no es una dirección de correo sencilla como hex@example.org
OrganiserNoSuchPlayer = nadie figura como { $typed }; indica un nombre o una dirección
OrganiserNearName = nadie figura como { $typed }. ¿Querías decir { $name }?
OrganiserNeedsQuotes = no sé dónde termina el primer nombre; pon cada nombre entre comillas
OrganiserNotAPlayer = { $address } no es la dirección de nadie que juegue aquí
OrganiserPlayerNotPaused = { $name } no tiene ninguna pausa concedida por la organización
OrganiserClubNotPaused = los relojes del club no están parados
OrganiserPauseOutOfRange = una pausa debe terminar en los próximos { $most } días
OrganiserNoSuchGame =
    no existe la partida { $game }; el número de una partida está en el asunto de sus correos
OrganiserNoSuchCase = no hay ningún caso { $case } abierto; `admin status` da la lista
OrganiserDateIsAhead = el { $day } aún no ha llegado; indica el día en que se jugó la partida
OrganiserGameIsOver = la partida { $game } ha terminado; `admin correct` cambia su resultado
OrganiserGameIsOn =
    la partida { $game } no ha terminado; `admin adjudicate` o `admin void` le ponen fin
OrganiserNeverBegan = la partida { $game } nunca empezó; `admin pair` empieza una nueva
OrganiserSameResult = la partida { $game } ya tiene ese resultado
OrganiserWhichPlayer = { $typed } coincide con { $names }; indica el nombre completo o una dirección
OrganiserOwnAddress = esa es la dirección del propio servidor
OrganiserNotAMember = { $name } no es miembro
OrganiserAlreadyMember = { $whom } ya es miembro
OrganiserNoRequest =
    { $whom } no tiene ninguna solicitud de ingreso pendiente; `admin log` muestra si ya la resolvió
    alguien más de la organización, y `admin invite` no la necesita
OrganiserCannotAdmit = { $address } { $why ->
        [banned] tiene una expulsión vigente; `admin unban` la levanta
       *[stopped] ha pedido no recibir más correos, y tiene que escribir primero
    }
OrganiserAddressTaken = { $address } es la dirección de { $name }; `admin merge` fusiona dos cuentas
OrganiserAddressClosed =
    { $address } tiene una expulsión vigente, o ha pedido no recibir más correos
OrganiserSameAccount = las dos cuentas son la de { $name }
OrganiserPlayingEachOther = las dos cuentas se enfrentan en la partida { $game }; anúlala primero
OrganiserNotTwoPlayers = una partida necesita dos personas distintas
OrganiserWouldBeBanned =
    eso expulsaría a { $address }, que es de la organización; ese cargo solo se quita en la
    configuración
OrganiserIsBanned = { $name } tiene una expulsión vigente; `admin unban` la levanta
OrganiserWasMerged = la cuenta { $name } se fusionó en { $into }; indica esa cuenta
OrganiserOnlyInvitation =
    la partida { $game } es solo una invitación; lo que puedes hacer es anularla
OrganiserNotInGame = { $name } no juega en la partida { $game }; indica a { $first } o a { $second }
OrganiserNotOnLadder =
    { $name } no está en { $ladder }; `admin rung` con un número incluye a alguien
OrganiserNoSuchRung = no existe el puesto { $rung }; indica uno del 1 al { $last }
OrganiserSameRung = { $name } ya está en el puesto { $rung }
OrganiserEmptyAnnouncement = el anuncio está vacío; escribe su texto
OrganiserUnknownAudience =
    no sé a quién se refiere { $typed }; escribe `--to ladder`, o `--to` y el nombre completo de
    un torneo
OrganiserLongAnnouncement =
    el anuncio tiene { $length } caracteres, y el límite es { $most }; acórtalo o pon un enlace al
    resto

## Imports

ImportLeftOut = se omite la fila { $row }, porque esa persona { $state ->
        [banned] tiene una expulsión vigente
        [removed] fue dada de baja
        [stopped] ha pedido no recibir más correos
        [bouncing] no recibe los correos
        [invited] tiene una invitación sin responder
        [pending] tiene una solicitud pendiente
       *[other] figura como { $state }
    }
ImportHasLeft =
    se omite la fila { $row }, porque esa persona se fue o cambió de dirección después de la última
    importación
ImportGuest = { $name } no es miembro, y se guarda como visitante
ImportOneSpreadsheet = solo puedo importar una hoja de cálculo a la vez
ImportHasOwnCommand =
    una importación necesita un correo aparte, o `hexpost import` en la línea de comandos
ImportRefused = `{ $file }` no se puede importar tal como está:
ImportMoreLines = … y { $count } más
ImportFaultInRow = fila { $row }: { $fault }
ImportNobodyRanked =
    este archivo no pone a nadie en el escalafón, porque no indica puestos; añade una columna
    «Puesto»
ImportKept = fila { $row }: { $name } { $why }
KeptName = conserva este nombre, que se eligió aquí; `admin rename` lo cambia
KeptRating = conserva la puntuación { $rating }, que { $by_games ->
        [true] procede de partidas jugadas aquí
       *[false] fijó la organización
    }; `admin rating` la cambia
KeptRung = { $rung ->
        [0] sigue fuera del escalafón
       *[other] sigue en el puesto { $rung }
    }, porque { $by_games ->
        [true] ese puesto se ha disputado desde la primera importación
       *[false] eso cambió después de la última importación
    }; `admin rung` cambia un puesto
KeptMember = tiene partidas aquí y sigue siendo miembro; `admin remove` tramita la baja
KeptOut = está de baja y sigue así; `admin approve` permite su vuelta
KeptUnmailed = no recibirá correos hasta que escriba al club
ChangedToNew = alta, { $address }
ChangedAddress = dirección corregida a { $address }
ChangedName = antes se llamaba { $old }
ChangedRung = { $new ->
        [0] fuera del escalafón
       *[other] puesto { $new }
    }{ $old ->
        [0] {""}
       *[other] {" "}(antes { $old })
    }
ChangedRating = puntuación { $new } (antes { $old })
GivenRating = puntuación { $rating }
ChangedMembership = { $is_member ->
        [true] vuelve a ser miembro
       *[false] deja de ser miembro
    }
ChangedMailing = { $is_mailed ->
        [true] vuelve a recibir correos
       *[false] no recibe correos
    }
EntryCorrected =
    La organización ha corregido la lista de miembros, en la que figuras como { $name }.
ColumnsNotUsed = { $count ->
        [one] no se usa la columna { $columns }
       *[other] no se usan las columnas { $columns }
    }
ColumnTakenForRank =
    la columna `{ $heading }` se toma como el puesto en el escalafón; cámbiale el nombre si no lo es
RowTakenForNote =
    la fila { $row }, `{ $text }`, se toma como una nota; los miembros que haya debajo cuentan
ContactWithoutAddress = se omite la fila { $row }, porque `{ $text }` no tiene dirección
AddressCutShort =
    fila { $row }: { $address } no tiene ningún punto después de la @, y quizá esté incompleta
StateUnknown = el estado `{ $text }` es desconocido, y no deja a nadie fuera
SheetTooLarge = el archivo ocupa más de { $megabytes } MB
SheetTooManyRows = el archivo tiene más de { $limit } filas; divídelo
SheetRowTooLong = la fila { $row } es demasiado larga para una lista de miembros
SheetInOtherEncoding =
    la fila { $row } no está en { $encoding }; guarda el archivo como .xlsx o como CSV en UTF-8, o
    añade `--encoding windows-1252`
SheetQuoteNotClosed =
    la fila { $row } tiene unas comillas sin cerrar, que se tragan las filas siguientes; quítalas
SheetWithoutHeader =
    ninguna fila tiene el encabezado «Correo»; pon encabezados como «Nombre», «Correo», «Puesto» y
    «Puntuación» encima de los miembros
SheetWithoutMembers = el archivo no contiene ningún miembro
SheetColumnsAlike =
    en la fila { $row }, las columnas `{ $one }` y `{ $other }` parecen contener lo mismo; quita una
    o cámbiale el nombre
WorkbookUnreadable =
    el archivo no se puede leer como .xlsx, .xls ni .ods; quizá esté dañado o tenga contraseña
WorkbookTooLarge =
    el libro contiene demasiado, o tiene una celda muy lejos del resto; copia los miembros a uno
    nuevo, o guárdalos como CSV
WorkbookLacksSheet = el libro no tiene ninguna hoja `{ $text }`
WorkbookHasTwoLists =
    las hojas `{ $one }` y `{ $other }` contienen direcciones; elige una con `--sheet` y su nombre
RowWithoutAddress = `{ $text }` no tiene dirección; añádela o quita la fila
RowBeyondHeadings =
    `{ $text }` no está bajo ningún encabezado; pon entre comillas dobles los valores que lleven
    coma
RowUncalculated =
    una fórmula no tiene valor guardado; abre el archivo con un programa de hojas de cálculo y
    guárdalo de nuevo
RowBadAddress = `{ $text }` no es una única dirección de correo sencilla
RowBadName =
    `{ $text }` no sirve como nombre, que lleva de 2 a { $longest } letras, cifras, espacios,
    puntos, guiones o apóstrofos
RowBadRank = el puesto `{ $text }` no es un número entero a partir de 1
RowBadRating = la puntuación `{ $text }` no es un número de { $least } a { $most }
RowBadDeviation = la desviación `{ $text }` no es un número de { $least } a { $most }
RowRepeatsAddress = la fila { $other } tiene la misma dirección; quita una
RowRepeatsName = la fila { $other } tiene un nombre parecido; cambia uno
RowRepeatsRank = la fila { $other } tiene el mismo puesto; en cada puesto cabe una sola persona
RowRepeatsPlayer = es una segunda dirección de { $name }; quita la fila
RowHasOwnAddress = es la dirección del propio servidor; quita la fila
RowNameTaken =
    el nombre { $name } está reservado o se parece al de otra persona; cámbialo, o usa
    `admin address` si esa persona cambió de dirección
ImportNoGame = no se puede importar ninguna partida:
ImportSkipped = { $number ->
        [0] se omite `{ $file }`
       *[other] se omite la partida { $number } de `{ $file }`
    }: { $why }
ImportSkippedInAll = registros omitidos en total: { $count }
ImportPartlyDated =
    partidas que solo indican un mes o un año, y se fechan en su primer día: { $count }
ImportUndated = partidas sin fecha, que se fechan hoy salvo que añadas `--date` y un día: { $count }
ImportTakenFor = `{ $written }` se toma como { $name }
ImportUnknownPlayer = aquí nadie se llama `{ $written }`; { $may_be_guest ->
        [true] añade `--guests` para conservar esos nombres
       *[false] corrige el nombre en el archivo
    }
ImportWhichPlayer =
    `{ $written }` encaja con varias personas, como { $names }; pon el nombre completo en el archivo
RecordWithoutPlayer = no dice quién jugó; añade `{ $option }` y un nombre
RecordAgainstSelf = una misma persona lleva los dos colores
RecordBadDate =
    la fecha `{ $text }` no se puede leer; escríbela como `2019-04-30`, o añade `--date` y un día
    así
RecordInFuture = la fecha está en el futuro
RecordIsPosition =
    tiene fichas colocadas de antemano o turnos pasados, así que es una posición y no una partida
RecordMoveIllegal = la jugada { $number } está fuera de turno, o llega después del final
RecordUnfinished = nadie ha ganado
RecordContradictsResult =
    el resultado da como ganador a un bando, pero es el otro el que tiene una cadena

## What spreadsheets call things

SheetAddress =
    dirección de correo electrónico principal, correo electrónico principal, correo principal,
    correo electrónico, correo, dirección de correo, e-mail, dirección, ~correo
SheetSecondAddress =
    dirección de correo electrónico secundaria, correo electrónico secundario, correo secundario
SheetName =
    nombre completo, nombre y apellidos, nombre y apellido, nombre, jugador, jugadora, socio, socia,
    miembro
SheetFirstName = nombre de pila
SheetLastName = apellidos, apellido, primer apellido
SheetDisplayName = nombre mostrado, nombre para mostrar, apodo, alias
SheetRank = puesto, posición, clasificación, lugar, rango, peldaño, ?n.º, ?núm., ?número
SheetRating = puntuación, Elo, rating, clasificación, ~puntuación
SheetDeviation = desviación
SheetState = estado, situación, activo
SheetOptedOut = dado de baja, no contactar, bloqueado
SheetOptedIn = suscrito, consentimiento
SheetActive = activo, activa, alta, sí, suscrito, suscrita, verdadero
SheetStopped = desuscrito, desuscrita, suscripción cancelada, no suscrito, no contactar
SheetBouncing = rebotado, rebota
SheetInvited = invitado, invitada
SheetPending = pendiente
SheetRemoved = baja, inactivo, inactiva, no, dado de baja, dada de baja, falso
SheetBanned = expulsado, expulsada, vetado, vetada, bloqueado, bloqueada
SheetNothing = ninguno, ninguna, sin puntuación, sin clasificar, N/D, s/d
SheetTotal = total, totales, suma, media, promedio, total general
SheetOrdinal = º, ª, er, ro, ra, do, da, to, ta

## Organising by mail

OnlyForOrganisers =
    Eso es para quienes organizan el club, desde sus propias direcciones. Responde `jugadores` para
    ver quién está aquí, u `organización` y tu mensaje para escribirles.
AdminSubject = Hex: tu decisión
AskAdmin = ¿Confirmas este cambio?
AdminAction = { $is_done ->
        [true] Hecho: { $description }
       *[false] Pendiente de tu confirmación: { $description }
    }
AdminReason = (Motivo: { $reason })
HowToConfirmAdmin =
    Responde `sí` o `no`. Todavía no ha cambiado nada. Si no lo pediste tú, ignora este correo.
AdminRefused = No puedo ejecutar { $line }, y no ha cambiado nada: { $why }
AdminMistake = { $why }. Se escribe así: `{ $form }`.
AdminMisspelt = no existe el comando `{ $typed }`. ¿Querías decir `{ $form }`?
AdminWantsVerb = la siguiente palabra debe ser una de estas: { $verbs }.
AdminTooFewWords = falta algún dato
AdminTooManyWords = hay más palabras de las que espero, quizá un nombre necesite comillas
AdminUnknownOption = no admite la opción `{ $option }`
AdminMissingValue = falta un valor después de `{ $option }`
AdminBadValue = `{ $typed }` no sirve ahí: { $why }
AdminWantsNumber = indica un número entero
AdminWantsNumberFrom = indica un número entero entre { $least } y { $most }
AdminWantsOneOf = los valores posibles son { $choices }
AdminWantsRung = indica el número de un puesto, o bien `off`
AdminWantsFormat = los formatos son { $formats }
AdminWantsSize = el tamaño del tablero va de 2 a 26
AdminWantsClock =
    escribe algo como 7+2, con { $most_days } días como máximo y un incremento que no supere los
    días iniciales
AdminWantsDate =
    escribe un día, como `2027-03-01`, o un día con su hora, como `2027-03-01T18:00:00+01:00`
AdminWantsLength =
    una pausa empieza de inmediato, así que indica su duración, como 14 o «until 2027-01-10»
AdminNoSuchDay =
    no encuentro esa fecha en el calendario; revisa el día, el mes y el día de la semana
AdminAmbiguousDay = puede ser el { $one } o el { $other }; escribe la fecha como `2027-03-01`
HowToPauseOnePlayer = Para parar solo los relojes de una persona, usa `admin vacation PLAYER DAYS`.
HowToEnterResultAgain =
    Para cambiar cómo cuenta un resultado de `admin result`, anúlalo con `void` y regístralo de
    nuevo.
AdminReplaced = Retiro mi pregunta anterior, y no he hecho nada de ella.
AdminUnusedLines = No he usado estas líneas. Cada comando debe empezar por `admin`.
AdminUnusedFiles = No usaré ni reenviaré lo que va adjunto: { $names }.
HowToAdminister =
    Para gestionar el club, empieza cada línea con `admin`. Responde `ayuda admin` para ver la
    lista.
AdminOutdated = Las cosas han cambiado desde que pregunté, así que todavía no he hecho nada.
AdminDropped = De acuerdo, no hago nada.
AdminWantsEncoding = indica una codificación como windows-1252
AskToImport = ¿Confirmas esta importación? Esto es lo que pasaría.
ImportDone = La importación está hecha.
ImportChangesNothing = He leído lo que enviaste y no he cambiado nada.
ImportNeedsProof =
    Cualquiera puede falsificar un remitente, así que no he abierto ningún archivo. Para importar
    miembros o partidas, responde a este correo y adjunta de nuevo los archivos. Si no enviaste
    ninguno, ignora este correo.
ImportNeedsFiles =
    No he encontrado nada que importar. Responde adjuntando una hoja de cálculo de miembros
    (.xlsx, .xls, .ods o .csv) o registros de partidas (.sgf).
HowToMendImport =
    Si algo está mal, responde adjuntando el archivo corregido. Para probar el mismo archivo con una
    opción, responde `admin import` y la opción.
HowToTryEncoding = Para ello, responde `admin import --encoding windows-1252`.
HowToAnalyseInstead =
    Si querías que el entrenador mirara esta partida, envíala otra vez con `repasar`.
ImportLine = • { $line }
RequestSubject = Hex: { $who } pide entrar en el club
AsksToJoin = { $who } pide entrar en el club.{ $is_proven ->
        [true] {""}
       *[false] {" "}No puedo saber si el correo vino de verdad de esa dirección.
    }
WantsToPlay = { $sponsor } quiere jugar contra { $who }, que no es miembro.
HowToApprove = Responde `sí` para admitir a esa persona, o `no`.
MembersSubject = Hex: los miembros
MembersAttached = La hoja de cálculo adjunta tiene la lista completa ({ $total } en total).
MemberRow = { $address }, { StateOfMember }
StateOfMember = { $state ->
        [active] en activo
        [stopped] no quiere correos
        [bouncing] sus correos rebotan
        [invited] invitación sin responder
        [pending] solicitud pendiente
        [removed] de baja
       *[banned] expulsión vigente
    }
MembersHeading = { $column ->
        [name] Nombre
        [address] Correo electrónico
        [rank] Puesto
        [rating] Puntuación
        [deviation] Desviación
       *[state] Estado
    }
LogSubject = Hex: lo que ha hecho la organización
LogIntroduction = { $total ->
        [one] El historial tiene una sola entrada.
       *[other] El historial tiene { $total } entradas. Estas son las últimas { $shown }.
    }
LogRow = { $when }, { $author }: { $description }
NoteSubject = Hex: { $is_report ->
        [true] una denuncia
       *[false] un mensaje
    } de { $name }
NoteHowToAnswer =
    Para contestar, escribe a { $address }. Las respuestas a este correo me llegan a mí, y admiten
    comandos de `admin`.
NoteNotAnswered = Tu mensaje no le ha llegado a { $name }. Para contestar, escribe a { $address }.
NoteChat = { $is_cut ->
        [true] Los últimos { $shown } mensajes de esta partida
       *[false] Los mensajes recientes de esta partida
    }
NoteChatLine = El { $at }, { $name } escribió:
HowToCloseReport =
    Esta denuncia sigue en `admin status` hasta que respondas `admin close { $case }`.
StatusSubject = Hex: asuntos pendientes
StatusAllClear = No hay nada pendiente por ahora.
StatusMore = Hay { $count } más, que mostraré a medida que se resuelvan estos.
StatusCases = Denuncias y resultados por revisar
CaseReport = { $name } envió esta denuncia el { $day }:
CaseErasedReport =
    Alguien cuya cuenta ya se ha borrado envió una denuncia el { $day }. Su texto también se borró,
    pero está en el correo que recibiste entonces. `admin close { $case }` la quita de esta lista.
CaseReportInGame = { $name } envió esta denuncia sobre la partida { $game } el { $day }:
CloseReportButton = Marcar como atendida
CaseRungs =
    La partida { $game } se corrigió cuando el escalafón ya había cambiado, así que el puesto de
    { $name } puede estar mal. Fíjalo con `admin rung`, o déjalo con `admin close { $case }`.
CaseLateBounce =
    { $name } perdió la partida { $game } por tiempo, pero nunca recibió el último tablero. Anula el
    resultado con `admin correct { $game } void`, o mantenlo con `admin close { $case }`.
StatusRequests = Solicitudes de ingreso
StatusRequest = { $who } pide entrar.
ApproveButton = Admitir a esta persona
DeclineButton = No admitirla
StatusUnreachable = Miembros a los que no llego
StatusGivenUp =
    Los correos a { $name } ({ $address }) rebotaban una y otra vez, así que no envío más hasta que
    me escriba.
StatusEventsToStart = Torneos que esperan a que los inicies
StatusEventToStart = { $entries ->
        [0]
            { $event } aún no tiene inscripciones. Espera, o cancélalo con `admin event cancel
            { $event }`.
        [one]
            { $event } solo tiene una inscripción. Espera a que haya más, o cancélalo con `admin
            event cancel { $event }`.
       *[other]
            { $event } tiene { $entries } inscripciones. Inícialo con `admin event start
            { $event }`.
    }
StatusSlowGames = Partidas que retrasan un torneo
StatusSlowGame =
    { $event } espera a la partida { $game }, en la que { $mover } tiene el turno contra
    { $opponent } desde hace { $waited }, con plazo hasta el { $deadline }. Para terminarla antes,
    usa `admin adjudicate { $game } GANADOR` o `admin void { $game }`.
StatusServer = Para quien administra el servidor
StatusPauses = Relojes que has parado
StatusDropouts = Bajas en los torneos en curso
StatusClubPaused =
    Todos los relojes están parados hasta el { $until }. Para ponerlos en marcha antes, usa
    `admin pause 0`.
StatusPlayerPaused =
    Los relojes de { $name } están parados hasta el { $until }. Para ponerlos en marcha antes, usa
    `admin vacation { $name } 0`.
UnreachableSubject = Hex: miembros con los que no logro contactar
CannotReach = { $kind ->
        [stopped] { $name } ({ $address }) pidió el { $since } no recibir más correos.
        [no-mailbox] No logro contactar con { $name }: desde el { $since } me dicen que { $address }
            no existe.
       *[other] No logro contactar con { $name }: desde el { $since }, los correos a { $address } no
            llegan.
    }
ServerSaid = El servidor de correo dijo: { $words }
WaitingGames = { $count ->
        [0] No tiene ninguna partida a la espera.
        [one] Tiene una partida a la espera, con su reloj parado:
       *[other] Tiene { $count } partidas a la espera, con sus relojes parados:
    }
WaitingEvents = Participa en { $events }.
UnreachableUntil = Si no logro contactar con { $name } antes del { $until }, { $is_awaited ->
        [true] sus rivales ganarán sus partidas, sin puntuar, y saldrá de sus torneos. Si tiene un
            reto en el escalafón, quien lo lanzó ocupará su puesto.
       *[false] dejaré de escribirle.
    }
HowToReadAgain =
    No tienes que hacer nada, pero si puedes, pídele a { $name } que responda a cualquier correo
    mío.
HowToMove =
    Si tiene una dirección nueva, responde `admin address { $address } NEW`, con la nueva en lugar
    de NEW.
HowToRemove = Si ha dejado el club, responde `admin remove { $address }`.
HowToEndGame =
    Para terminar antes una partida, responde `admin void { $game }` o
    `admin adjudicate { $game } GANADOR`.
ReachableAgain = Mis correos vuelven a llegarle a { $name }. No hay que hacer nada más.
GaveUpOn =
    He esperado en vano para contactar con { $name }, así que estas partidas han terminado, sin
    puntuar:
LateBounceSubject = Hex: una partida perdida por un tablero que nunca llegó
HowToUndoLoss =
    El resultado se mantiene. Para quitarlo, junto con el puesto o el punto que haya dado, responde
    `admin correct { $game } void`.

## The bulletin

BulletinSubject = { $club }: esta semana
BulletinResults = Resultados
BulletinLadder = En el escalafón
BulletinClimbed = sube del puesto { $from } al { $to }
BulletinNewMembers = Nuevos miembros
BulletinHowToStop = Responde `boletín no` si prefieres no recibirlo.
BulletinQuiet = Sin noticias
BulletinSilentFor = nada desde hace { Days }
BulletinMore = Y { $count } más.

## What the operator hears

AlertIntroduction =
    Tu servidor hexpost necesita una revisión. Este es el único correo sobre el asunto, salvo que se
    arregle y vuelva a ocurrir. `hexpost check` muestra cómo están las cosas.
Alert = Desde el { $since } ({ $kind ->
        [fetching] recepción
        [sending] envío
        [quarantine] cuarentena
        [failed] fallo
        [quota] cuota
        [disk] disco
        [delivery] entrega
        [stuck] atasco
       *[clock] reloj
    }): { $detail }.
LogSays = el log dice { $line }
InQuarantine = { $mails ->
        [one] hay { $mails } correo en cuarentena; consulta `hexpost queue`
       *[other] hay { $mails } correos en cuarentena; consulta `hexpost queue`
    }
CouldNotBeSent = { $mails ->
        [one] no se ha podido enviar { $mails } correo; consulta `hexpost queue`
       *[other] no se han podido enviar { $mails } correos; consulta `hexpost queue`
    }
HeldByQuota = { $mails ->
        [one]
            { $mails } correo lleva más de una hora en espera por `mails_per_day` o
            `mails_per_minute`
       *[other]
            { $mails } correos llevan más de una hora en espera por `mails_per_day` o
            `mails_per_minute`
    }
NotDelivered = { $mails ->
        [one] guardo { $mails } correo rechazado o devuelto por culpa nuestra: { $reason }
       *[other] guardo { $mails } correos rechazados o devueltos por culpa nuestra: { $reason }
    }
BoardsWaiting = { $mails ->
        [one]
            { $mails } correo con el turno de alguien lleva más de una hora sin enviarse; consulta
            `hexpost queue`
       *[other]
            { $mails } correos con el turno de alguien llevan más de una hora sin enviarse; consulta
            `hexpost queue`
    }
WorkWaiting =
    hay correos o jugadas del bot en espera desde hace más de una hora ({ $count } en total);
    consulta el log
ClockWentAhead =
    la hora se adelantó de golpe { $length }. No ha vencido ningún plazo por eso. Salvo que el
    servidor haya estado parado tanto tiempo, corrige el reloj del sistema
ClockWentBack =
    la hora se atrasó de golpe { $length }. No ha vencido ningún plazo por eso. Revisa el reloj del
    sistema
DiskNearlyFull = solo quedan { $megabytes } MB libres en el disco de la base de datos

## The welcome

WelcomeHeadline = ¡Te doy la bienvenida! Aquí puedes jugar por correo al Hex, un juego de mesa.
WhatHexIs =
    Dos jugadores se turnan para poner una ficha en cualquier casilla libre. Gana quien primero
    logre unir sus dos bordes del tablero, como hace esta cadena:
LearnButton = Ver una lección corta
PlayButton = Partida contra el bot
InviteButton = Invitar a alguien
KnowHexButton = Ya sé jugar al Hex
InviteSubject = Hex por correo: invita a alguien
WhomToInvite = ¿A quién invito? Responde con su dirección de correo.
WhatInviteeGets = Recibirá un solo correo mío, con tu nombre y una partida contra ti.

## The rules

RulesBoard =
    El Hex es un juego para dos. En él, { BlackSide.art } unen { TopToBottom }, y { WhiteSide.art }
    unen { LeftToRight }. La casilla de una esquina toca sus dos bordes.
RulesPlay =
    Empiezan { Black.art }. Por turnos, cada cual pone una ficha en cualquier casilla libre. Las
    fichas nunca se mueven. Gana quien primero logre unir sus dos bordes con una cadena continua, y
    no hay empates. Aquí han ganado { Black.art }:
RulesCells =
    Cada casilla se nombra con su letra y su número, y tiene hasta seis vecinas: las de c3 son b3,
    b4, c2, c4, d2 y d3.
RulesSwap =
    Empezar es una gran ventaja, así que casi todas las partidas tienen la regla del intercambio.
    Quien juega en segundo lugar puede responder a la primera ficha con `intercambiar`, y quedarse
    con esa ficha y su color. Por eso conviene abrir en una casilla discreta.
RulesTip =
    Un consejo: dos fichas que comparten dos casillas vecinas libres están prácticamente unidas. Si
    tu rival ocupa una de esas casillas, tú ocupas la otra. A esto se le llama puente.
RulesHistory =
    Piet Hein inventó el Hex en Dinamarca en 1942, John Nash lo redescubrió en 1948 y Martin Gardner
    lo hizo famoso.
ExplainSwap =
    La regla del intercambio equilibra el comienzo. Tras la primera ficha, quien juega en segundo
    lugar puede responder `intercambiar` y quedarse con ella, en vez de poner otra. Por eso conviene
    abrir en una casilla discreta, lejos del centro.
NoSwapHere = Esta partida no tiene la regla del intercambio.
ExplainEdges =
    Cada cual tiene dos bordes opuestos del tablero, y gana si los une con una cadena continua de
    fichas.

## Help

HelpIntroduction =
    Para jugar, responde a un tablero con una casilla, como `f6`. También puedes responder a
    cualquier correo mío con uno de estos comandos, o pedírmelo con tus palabras.
HelpTopics = Hay más ayuda sobre:
HelpAllButton = Toda la ayuda
HelpAllIntroduction =
    En esta dirección se juega al Hex, un juego de mesa. Responde a cualquiera de mis correos con un
    comando por línea, en mayúsculas o minúsculas.
HelpHeadline = { $title } (`ayuda { $topic }`)
HelpExtraLevel = otro motor, en tableros de hasta { $largest }

topic-moves-title = En una partida
topic-moves-remark = Si respondes al último correo de una partida, no hace falta su número.
help-f6 = pone una ficha en la columna F, fila 6
help-move-12-f6 = lo hace en la partida 12, desde cualquier correo
help-swap = te da la primera ficha de tu rival; solo en la jugada 2
help-undo = deshace tu última jugada; si tu rival es una persona, debe aceptar
help-resign = da la partida por perdida
help-abort = la termina sin resultado; si tu rival es una persona, debe aceptar
help-show-12 = envía el tablero de la partida 12
help-preview-f6-e7 = muestra cómo quedaría el tablero
help-if-d4-then-e5 = responde a d4 por ti, en secreto
help-if-any-then-e5 = responde a cualquier otra jugada
help-if-off = borra tus jugadas condicionales
help-note-text = guarda una nota privada para tu próximo turno

topic-several-title = Varias partidas
topic-several-remark =
    Con una sola respuesta puedes jugar en todas tus partidas: escribe una línea por partida.
help-next = envía el tablero más urgente
help-show-all = envía todos tus tableros en un correo
help-3-f6 = juega f6 en la partida 3
help-set-digest-on = un correo al día; también vale «no», o una hora, como 18

topic-starting-title = Empezar una partida
topic-starting-remark =
    Las opciones se pueden combinar. Sin ninguna, abres tú en 11x11 con la regla del intercambio, o
    en un tablero más pequeño hasta que ganes unas partidas.
help-play = empieza una partida contra el bot
help-play-size-9 = elige el tablero, de 2 a 26
help-play-level-auto = se ajusta a tus resultados, para que ganes más o menos la mitad
help-play-level-7 = elige el nivel del bot, de 1 a 19
help-play-level-casual =
    es el nivel 9; principiante es el 6, club el 12, experto el 16 y maestro el 19
help-play-second = deja que abra el otro bando
help-play-no-swap = quita la regla del intercambio
help-play-swap-pieces = hace que el intercambio refleje la ficha
help-play-handicap = da a quien abre una ficha en el centro
help-rematch = otra partida; abre el otro bando
help-easier = baja el nivel del bot
help-harder = lo sube
help-stats = muestra tu nivel, tus resultados y tu progreso

topic-people-title = Partidas entre personas
topic-people-remark =
    Las opciones de `jugar` también valen aquí, salvo el nivel. Las partidas puntúan, a menos que
    digas lo contrario o haya hándicap.
help-challenge-name = invita a alguien del club, o a cualquier dirección de correo
help-challenge-name-unrated = no cambia las puntuaciones
help-invite-address = invita a alguien que aún no juega aquí
help-accept = acepta una invitación, o una petición de deshacer o anular
help-decline = la rechaza
help-seek = ofrece una partida a cualquiera
help-seek-off = retira tus ofertas
help-say-good-luck = envía un mensaje, igual que el texto junto a una jugada
help-watch-12 = te envía cada jugada de la partida 12
help-unwatch-12 = deja de enviártelas

topic-clocks-title = Los relojes
topic-clocks-remark =
    Entre personas, cada cual tiene un número de días y recupera algunos con cada jugada, hasta ese
    número. Te aviso al menos dos veces antes de que se agoten, y luego gasto tus días de vacaciones
    antes de que pierdas.
help-seek-clock-3-1 = 3 días, más 1 por jugada; también al retar
help-vacation-10 = detiene tus relojes durante 10 días
help-vacation-until-15-aug = los detiene hasta el final de ese día
help-vacation-10-aug-to-24-aug = reserva esos días por adelantado
help-vacation-off = los pone otra vez en marcha, o anula una reserva
help-cancel-booking = anula una reserva, también durante unas vacaciones

topic-ladder-title = El escalafón
topic-ladder-remark =
    Reta a alguien que esté un poco por encima de ti. Si ganas, ocupas su puesto, y quienes están en
    medio bajan uno.
help-ladder = muestra los puestos, y a quién puedes retar
help-ladder-join = te pone en el último puesto
help-ladder-challenge-name = empieza una partida por el puesto de esa persona
help-ladder-leave = deja libre tu puesto
help-ratings = muestra las puntuaciones

topic-events-title = Los torneos
topic-events-remark = Torneos y ligas. Una vez que te inscribes, las partidas te llegan solas.
help-events = da la lista
help-enter-name = te inscribe en uno
help-withdraw-name = te retira, y pierdes las partidas que tengas allí
help-standings-name = muestra quién juega y cómo va

topic-coach-title = El entrenador
topic-coach-remark =
    Ayudo en las partidas contra el bot y con las ya terminadas, pero nunca con una partida en curso
    entre personas.
help-hint = da la mejor jugada, lo que hace y tu probabilidad de ganar
help-why = explica la última jugada
help-why-not-f6 = compara una jugada con la mejor
help-analyze = una pista con más jugadas, también para cualquier registro
help-analyze-12-20 = lo hace para la partida 12 tras 20 jugadas
help-analyze-f6-e7 = lo hace tras esas jugadas, sin jugarlas
help-back = retrocede una jugada en la variante, o más con un número
help-back-to-14 = va a la posición antes de la jugada 14
help-deeper = responde de nuevo, con 30 veces más cálculo
help-review-12 = busca tus momentos decisivos en una partida terminada
help-review-12-both = abarca ambos bandos, o negro o blanco
help-retry-14 = retoma contra el bot una partida terminada, desde la jugada 14
help-retry-14-level-master = lo hace en ese nivel
help-puzzle = envía el siguiente problema sin resolver
help-puzzle-hard = o fácil, medio o el número de un problema
help-learn = da la lista de lecciones
help-learn-bridges = envía una, con un ejercicio
help-openings-11 = muestra qué primeras jugadas ofrecer y cuáles intercambiar

topic-records-title = Registros y tableros para imprimir
topic-records-remark =
    Leo SGF, archivos de Little Golem, enlaces de HexWorld y tableros de texto. Adjunta o pega uno
    junto a `analizar`, `repasar` o `imprimir`.
help-sgf-12 = envía el registro de la partida 12
help-print-11 = envía un tablero vacío en PDF
help-print-11-legal = o letter (carta); si no, el papel es A4
help-print-game-12 = imprime la posición de esa partida

topic-club-title = El club
topic-club-remark = Basta con una parte del nombre, si no coincide con nadie más.
help-players = muestra quién está aquí y quién busca partida
help-player-name = muestra a una persona, y tus resultados contra ella
help-block-name = bloquea sus invitaciones y sus mensajes
help-unblock-name = levanta el veto
help-organiser-text = escribe a la organización
help-report-text = le envía una queja, junto con la partida a la que respondes y sus mensajes
help-set-bulletin-off = desactiva las noticias semanales
help-set-announcements-off = desactiva los correos de la organización a todo el club

topic-account-title = Tu cuenta
topic-account-remark = Para saber quién eres, me basta con que respondas a un correo mío.
help-games = da la lista de tus partidas
help-rules = explica el Hex
help-rules-swap = explica la regla del intercambio
help-rules-edges = dice qué bordes son los tuyos
help-help-all = da la lista de todos los comandos
help-help-moves = explica un grupo de comandos
help-name-new = cambia tu nombre
help-set = muestra tus ajustes
help-set-receipts-off = desactiva el correo que confirma tu propia jugada
help-set-board-slanted = dibuja las filas horizontales; la vista vertical va mejor en el teléfono
help-set-colours-red = dibuja fichas rojas y azules; con «negro» vuelven las de antes
help-set-pictures-off = envía los tableros solo como texto
help-set-public-off = quita tu nombre de las páginas web del club
help-set-language-deutsch = elige tu idioma; si no indicas ninguno, da la lista
help-set-time-zone-oslo = da los plazos en tu hora local
help-add-address-address = te deja jugar también desde allí
help-remove-address-address = deja de permitirlo
help-yes = acepta lo que te pregunté; también vale «confirmar»
help-no = lo rechaza
help-thanks = no necesita respuesta, ni la recibe
help-my-data = envía todo lo que guardo sobre ti
help-stop = pone fin a todos los correos a tu dirección
help-delete-me = da tus partidas por perdidas y borra tu cuenta, para siempre

topic-pbem-title = Richard's PBeM Server
topic-pbem-remark =
    Los comandos de ese servidor también valen aquí, en el asunto o en el texto. Nadie más necesita
    contraseña.
help-signup-id-password = fija tu nombre y tu contraseña
help-change-password-id-old-new = la cambia
help-hex-challenge-size-9-id1-id2 = invita; abre ID1
help-hex-move-12-id-password-f6-7 =
    juega f6 si es la jugada 7; también swap, resign, undo, accept, reject
help-hex-resign-12-id-password = igual con swap, chat, subscribe, unsubscribe
help-hex-show-12-7 = muestra la partida 12 tras la jugada 7
help-hex-preview-12-f6-e7 = muestra cómo quedaría
help-hex-games-id = igual con standings, ratings, help

topic-admin-title = Para la organización
topic-admin-remark =
    Primero te describo cada cambio, y lo hago cuando respondes que sí. Añade `--reason` y tu
    explicación para contar el motivo a los jugadores. Para indicar a alguien, da su nombre o su
    dirección.
heading-members = Los miembros y sus cuentas
heading-games = Partidas, puestos y puntuaciones
heading-events = Para llevar un torneo o una liga
help-admin-status = muestra todo lo pendiente
help-admin-close-3 = quita una denuncia de esa lista
help-members = envía la lista de miembros, también como hoja de cálculo
help-admin-announce-text =
    escribe a todo el club; admite `--subject`, y `--to ladder` o `--to` con un torneo
help-admin-log = muestra lo que ha hecho la organización
help-admin-invite-address = hace miembro a alguien
help-admin-import = importa una hoja de miembros o unas partidas adjuntas
help-admin-approve-player = acepta una solicitud de ingreso; `decline` la rechaza
help-admin-remove-player = da de baja a un miembro
help-admin-ban-player =
    expulsa e ignora a una persona, una dirección o un @dominio; `unban` lo revierte
help-admin-rename-player-name = cambia un nombre
help-admin-address-player-new = sustituye un buzón perdido
help-admin-merge-from-into = fusiona dos cuentas
help-admin-data-player = exporta todo lo que guardo sobre alguien
help-admin-delete-player = borra una cuenta para siempre
help-admin-pair-a-b = empieza una partida, con las opciones de `retar`
help-admin-result-winner-loser =
    registra una partida jugada en otro lugar; con `--ladder` cuenta para el escalafón
help-admin-void-12 = termina una partida sin resultado
help-admin-adjudicate-12-winner = termina una partida con resultado
help-admin-correct-12-winner = cambia el resultado de una partida terminada, o la anula con `void`
help-admin-vacation-player-14 = para sus relojes 14 días sin gastar vacaciones; 0 lo termina
help-admin-pause-14 = hace lo mismo para todo el mundo
help-admin-rung-player-3 = pone a alguien en ese puesto; `off` lo saca del escalafón
help-admin-rating-player-1650 = fija una puntuación
help-admin-event-create-name =
    abre un torneo; añade --format con round-robin, double-round-robin, swiss, knockout o league y,
    si quieres, --starts 2027-03-01
help-admin-event-start-name = lo empieza ahora; igual con add, remove, set y cancel

## Web pages: what they share

PageLadder = Escalafón
PageEvents = Torneos
PageGames = Partidas
PagePlayers = Jugadores
PageSiteMenu = Menú principal
PageAsJson = Esta página en JSON
PageMadeAt = Estas páginas se generaron el { $time }.
PageRungColumn = N.º
PagePlayerColumn = Nombre
PageRatingColumn = Puntuación
PageGamesColumn = Partidas
PageUnnamed = { $why ->
        [hidden] anónimo-{ $number }
        [deleted] borrado-{ $number }
       *[new] debutante-{ $number }
    }
PageProvisional =
    El signo de interrogación indica una puntuación provisional: se basa en pocas partidas y aún
    puede cambiar mucho.
PagePaging = Páginas
PageNumber = Página { $page } de { $pages }
PageFirst = Primera
PagePrevious = Anterior
PageNext = Siguiente
PageLast = Última
PageGameCount = { $total } { $total ->
        [one] partida
       *[other] partidas
    }
PageGameRange = Partidas { $from } a { $to } de { $total }
PageNewestFirst = { $games }, primero las más recientes
PagePlayerCount = { $total } { $total ->
        [one] jugador
       *[other] jugadores
    }
PagePlayerRange = Jugadores { $from } a { $to } de { $total }

## Web pages: the front page and the ladders

PageHomeTitle = Juega al Hex por correo
PageLabelledLink = { $label }: { $link }
PageWhatHexIs =
    Dos personas se turnan para poner una ficha en un tablero de hexágonos. Gana quien primero logre
    unir sus dos bordes. Aquí se juega por correo, a tu ritmo, sin crear una cuenta ni instalar
    nada.
PageByInvitation = Al club se entra por invitación. Sus miembros juegan escribiendo a { $address }.
PageStepMail = Envía la palabra `jugar` a { $address }.
PageStepApproval = La organización te admite y recibes la bienvenida. Responde `jugar` a ese correo.
PageStepMove = Recibirás un tablero. Elige Responder, escribe una casilla, como `f6`, y envía.
PageStepMore =
    Responde `aprender` para ver las lecciones, `escalafón entrar` para jugar con los demás o
    `ayuda` para el resto.
PageGamesInProgress = Partidas en curso
PageLatestResults = Últimos resultados
PageWhatIsPublic =
    Tu nombre y tus partidas aparecen en estas páginas; tu dirección, nunca. Responde `nombre NUEVO`
    para elegir otro nombre.
PageLadders = Escalafones
PageLadderIsEmpty =
    Todavía no hay nadie. Responde `{ $command }` a cualquier correo del club para estrenarlo.
PageLadderExtent = { $players }, en { $size }x{ $size }

## Web pages: lists of games

PageGameDetails = n.º { $game }, { $size }, { $purpose ->
        [event] { $day }, { $event }
        [ladder] { $day }, escalafón
       *[none] { $day }
    }
PageGamesOf = Partidas de { $name }
PageStates = Estado
PageAnyState = Todas
PageActiveGames = En curso
PageFinishedGames = Terminadas
PageVoidGames = Anuladas
PageOpponents = Rival
PageAgainstAnyone = Cualquiera
PageAgainstPeople = Personas
PageAgainstBot = El bot
PageGamesByPlayer = Las partidas de cada persona están en su propia página.
PagePlayerField = Nombre
PageOpponentField = Contra
PageShowButton = Mostrar
PageNoSuchGames = Todavía no hay partidas así.

## Web pages: one game

PageGameTitle = Partida { $game }: { $first } contra { $second }
PageGameState = { $state }.
PageGameIsVoid = { $cause ->
        [not-accepted] La partida no cuenta: no se aceptó la invitación.
        [aborted] La partida no cuenta: se anuló.
        [never-got-going]
            La partida no cuenta: el tiempo se agotó antes de que jugaran ambos bandos.
        [double-no-show] La partida no cuenta: no se presentó nadie.
        [lapsed] La partida no cuenta: caducó tras mucho tiempo sin jugadas.
        [organiser] La partida no cuenta: la organización la anuló.
        [event-cancelled] La partida no cuenta: su torneo se canceló.
       *[unknown] La partida no cuenta: terminó sin resultado, y no consta el motivo.
    }
PageNearestPosition =
    Esta es la posición más cercana a la del enlace. La partida tiene { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }, y puede que se haya deshecho alguna.
PageBoardPicture = El tablero. Las jugadas aparecen debajo.
PageMoves = Jugadas
PageFirstMove = Inicio
PagePreviousMove = Atrás
PageNextMove = Adelante
PageLastMove = Final
PageMoveNumber = Jugada { $number } de { $moves }.
PageEmptyBoard = El tablero está vacío.
PageWasGiven = { $name } recibió una ficha de ventaja en { $cell }, con { Black.art }.
PageOpened = { $name } abrió en { $cell }, con { Black.art }.
PagePlayed = { $name } jugó { $cell }, con { $color-art }.
PageSwappedSides =
    { $name } intercambió y se quedó con la ficha que { $opener } puso en { $cell }. Ahora
    { $swapper } lleva { Black.art }.
PageSwappedPieces =
    { $name } intercambió y se quedó con la ficha que { $opener } puso en { $cell }. Ahora es de
    { White.art } y está en { $mirrored }.
PageColors = { Black }, de arriba abajo: { $black }. { White }, de izquierda a derecha: { $white }.
PageSwapMove = interc.
PageKeys = Las flechas y las teclas Inicio y Fin recorren la partida.
PageOpener = Abre
PageSecond = Responde
PagePlayedFor = Competición
PageBoard = Tablero
PageBoardRules = { $opening ->
        [no-swap] { $size }, sin intercambio
        [handicap] { $size }, con hándicap
       *[swap] { $size }, con intercambio
    }
PageRated = Puntuable
PageYesOrNo = { $yes ->
        [true] Sí
       *[false] No
    }
PageClock = Reloj
PageStarted = Inicio
PageEnded = Final
PageLatestMove = Última jugada
PageRecord = El registro
PageDownloadSgf = Descargar el SGF
PageOpenOnHexWorld = Abrir en HexWorld

## Web pages: players

PageSearchField = Parte de un nombre
PageSearchButton = Buscar
PagePlayersFound = Coincidencias: { $count }
PageRating = Puntuación de { $rating }, tras { $games } { $games ->
        [one] partida puntuable
       *[other] partidas puntuables
    } en este club.
PageLaddersAndEvents = Escalafones y torneos
PageRungOn = Puesto { $rung } { $ladder-de }
PageRatingChart =
    La puntuación tras cada partida puntuable, entre { $low } y { $high }, del { $first_day } al
    { $last_day }
PageNoGamesYet = Todavía no hay ninguna.
PageWaitingFirst = { $games }. Primero van aquellas en las que le toca a { $name }.
PageFilterGames = Filtrar

## Web pages: events

PageNoEvents = El club aún no ha organizado ningún torneo ni ninguna liga.
PageEventOpen = La inscripción está abierta.
PageEventOpenUntil = La inscripción está abierta. Empieza el { $day }.
PageSeasonInPlay = La temporada { $season } está en curso.
PageEventInPlay = En curso.
PageEventFinished = Ya terminó.
PageEventCancelled = Se canceló.
PageWinner = { $count ->
        [one] Victoria de { $names }
       *[other] Victoria compartida de { $names }
    }
PageSeasonWinner = Temporada { $season }: victoria de { $names }
PageNoWinner = Sin un ganador claro
PageEventClock = Cada cual tiene { $clock }.
PageHowToEnter = { $is_next_season ->
        [true] Para jugar la próxima temporada, envía `inscribirme { $event }` a { $address }.
       *[false] Para participar, envía `inscribirme { $event }` a { $address }.
    }
PageSeasons = Temporadas
PageSeason = Temporada { $season }
PageEntries = Inscripciones: { $count }
PageSeasonEntries = Inscripciones para la temporada { $season }: { $count }
PageRound = Ronda { $round } de { $rounds }
PageNextRoundWaits = { $games ->
        [one] La ronda { $round } empieza cuando termine la última partida en curso.
       *[other] La ronda { $round } empieza cuando terminen las { $games } partidas en curso.
    }
PageGamesLeft = { $games ->
        [one] Queda una partida por terminar.
       *[other] Quedan { $games } partidas por terminar.
    }
PageFirstMover = Empieza
PageResultColumn = Resultado
PageSecondMover = Rival
PageInPlay = en curso
PageNoResult = anulada
PageMovesToCome = { $places ->
        [one] Al final habrá un ascenso y un descenso entre cada dos divisiones.
       *[other]
            Al final habrá { $places } ascensos y { $places } descensos entre cada dos divisiones.
    }
PageMovesProvisional =
    Los ascensos y descensos son provisionales hasta que empiece la temporada { $season }, porque
    aún puede haber inscripciones y retiradas.
PageDivision = Temporada { $season }, división { $division }
PageRankColumn = Puesto
PagePointsColumn = Ptos.
PageBuchholzColumn = Bh
PageTieColumn = ED
PageSonnebornBergerColumn = SB
PageStandingRemark = { $remark ->
        [annulled] sus partidas no cuentan
        [withdrawn] se retiró
        [up] ascenso
       *[down] descenso
    }
PageCrossTable = Cuadro cruzado
PageRoundColumn = R{ $round }
PageSwissWin = V{ $line }
PageSwissLoss = D{ $line }
PageBye = descansa
PageSwissLegend =
    V3 es una victoria contra la línea 3; D3, una derrota; …3, una partida en curso, y –3, una
    anulada. Los empates se deciden por Buchholz ({ PageBuchholzColumn }), los puntos de todos los
    rivales, y luego por Sonneborn-Berger ({ PageSonnebornBergerColumn }), los puntos de los rivales
    vencidos.
PageForfeitLegend = Un asterisco indica una incomparecencia.
PageCrossTableLegend =
    1 es una victoria, 0 una derrota, … una partida en curso y – una anulada. Los empates se deciden
    por el enfrentamiento directo ({ PageTieColumn }), y luego por Sonneborn-Berger
    ({ PageSonnebornBergerColumn }), los puntos de los rivales vencidos.
PageKnockoutRound = { $to_come ->
        [0] Final
        [1] Semifinales
        [2] Cuartos de final
       *[other] Ronda { $round }
    }
PageNobody = nadie
PageOpponentWithdrew = el rival se retiró
PageToBeDecided = por decidir

## Web pages: errors

PageNotFound = Esta página no existe
PagesAreReadOnly = Estas páginas son de solo lectura
PageFailed = Esta página no se puede mostrar ahora
PagePastTheEnd = La lista no es tan larga
PageStartOfList = El principio de la lista
PageNoSuchGame = No hay ninguna partida { $game } que mostrar
PageWhyNoGame = Una partida aparece aquí cuando ambos bandos la han aceptado.
PageAllGames = Todas las partidas
PageNoSuchPlayer = Nadie se llama «{ $name }»
PageWhyNoPlayer = Puede que haya cambiado de nombre o que aún no haya jugado.
PageWhichPlayer = ¿A quién te refieres con «{ $name }»?
PageSearchPlayers = Buscar jugadores
PageNoSuchEvent = No existe el torneo «{ $name }»
PageNoSuchSeason = { $event } no tiene esa temporada
PageAllEvents = Todos los torneos
PageNoSuchLadder = No existe el escalafón «{ $name }»
PageFrontPage = La portada del club
