## The words of the games in assets/games, whose files hold the English. An id names the game and the part.
## A text that several games share is named after the first of them. A title has 40 characters at most, and a summary 58.

game-katarenga-title = Katarenga
game-katarenga-summary = una carrera: la casilla dicta la jugada
game-katarenga-strict-title = Katarenga estricto
game-katarenga-strict-summary = ningún peón captura al salir
game-troika-title = Troika
game-troika-summary = tres en raya, en el tablero de Katarenga
game-cornered-title = Cornered
game-cornered-summary = coloca el último peón
game-triangular-title = Ajedrez triangular
game-triangular-summary = 96 triángulos y un unicornio
game-triangular-about = El ajedrez triangular (Triangular Chess, 1986) de George R. Dekle Sr. se juega en 96 triángulos. **Da mate al rey rival**: atácalo sin dejarle escapatoria.

    Empiezan las Blancas, y luego cada jugador mueve una pieza por turno. Una pieza captura ocupando la casilla de una rival. Cada bando tiene once peones, y un unicornio junto al rey.
game-triangular-promotion = Un peón que llega a la última fila debe convertirse en otra pieza.
game-triangular-castling = El rey va por su fila: dos casillas hacia la torre más cercana (`O-O`), o tres hacia la otra (`O-O-O`).
game-triangular-piece-K = Da un paso por cualquier altura: por uno de los tres lados o de los tres vértices de su casilla. Nunca va a una casilla atacada.
game-triangular-piece-Q = Se desliza cualquier distancia por cualquiera de las seis alturas, hasta encontrar un obstáculo. Es torre y alfil a la vez.
game-triangular-piece-R = Se desliza por las tres alturas que salen de su casilla por un **lado**, hasta encontrar un obstáculo. Desde una casilla que apunta al revés, las tres direcciones se invierten.
game-triangular-piece-B = Se desliza por las tres alturas que salen de su casilla por un **vértice**, hasta encontrar un obstáculo. Desde una casilla que apunta al revés, las tres direcciones se invierten.
game-triangular-piece-N = Salta por encima de todo. Da dos pasos por una altura, saliendo por un **vértice**, y luego un paso a izquierda o derecha, cruzando un lado.

    Son seis casillas. Todas apuntan al revés que la suya, así que cambia de color en cada jugada.
game-triangular-piece-U = Salta por encima de todo. Da dos pasos por una altura, saliendo por un **lado**, y luego un paso a izquierda o derecha, cruzando un lado.

    Son seis casillas, justo por dentro de las del caballo. También cambia de color en cada jugada.
game-triangular-piece-P = Avanza una casilla de frente, por un lado o un vértice, a una casilla vacía. En su primer movimiento puede avanzar dos, si ambas están vacías. Captura en la casilla más cercana del mismo color, delante a izquierda o derecha.

    En el **borde del tablero**, sin casilla delante, puede ir a una en la que podría capturar, como muestra el peón de la izquierda. Si allí pudiera capturar al paso, ese paso es la captura.
game-triangular-ruling-1 = Un salto solo necesita una casilla de llegada, así que puede atajar por fuera del tablero.
game-triangular-ruling-2 = Las tablas no se reclaman. Se aplican solas, para que una partida de semanas termine con seguridad.
game-tri-chess-title = Tri-Chess
game-tri-chess-summary = 96 triángulos y piezas de más alcance
game-tri-chess-about = Tri-Chess, de George R. Dekle Sr., es ajedrez en 96 triángulos. **Da mate al rey rival**: atácalo sin dejarle escapatoria.

    Empiezan las Blancas, y luego cada jugador mueve una pieza por turno. Una pieza captura ocupando la casilla de una rival. Cada bando tiene once peones, y un unicornio junto al rey.
game-tri-chess-piece-K = Da un paso por una altura, o dos por un carril: llega así a las doce casillas que tocan la suya. Para dos pasos, la casilla intermedia debe estar vacía. Nunca termina en una casilla atacada.
game-tri-chess-piece-Q = Se desliza cualquier distancia por cualquier carril o altura, hasta encontrar un obstáculo: doce direcciones en total.
game-tri-chess-piece-R = Se desliza cualquier distancia por cualquiera de los seis carriles, hasta encontrar un obstáculo.
game-tri-chess-piece-B = Se desliza cualquier distancia por cualquiera de las seis alturas, hasta encontrar un obstáculo.
game-tri-chess-ruling-3 = No se describe un movimiento propio del unicornio, así que salta como en el ajedrez triangular.
game-tri-chess-ruling-4 = Cuando el rey da dos pasos, la casilla intermedia debe estar vacía, pero puede estar atacada.
game-tri-chess-3-title = Tri-Chess para tres
game-tri-chess-3-summary = da mate y hereda el ejército
game-tri-chess-3-about = El Tri-Chess para tres de George R. Dekle Sr. se juega en 150 triángulos. **Sé el último rey del tablero.** Al eliminar a un rival, te quedas con su ejército.

    Blancas, Rojas y Negras mueven una pieza por turno. Una pieza captura ocupando la casilla de una de cualquier rival, pero un rey nunca se captura. No hay dama: un canciller y un cardenal flanquean al rey.
game-tri-chess-3-promotion = Un peón que llega a la décima fila desde su lado debe convertirse en otra pieza.
game-tri-chess-3-castling = El rey avanza tres casillas por su fila: `O-O` por el lado del cardenal, `O-O-O` por el del canciller.
game-tri-chess-3-piece-M = Mueve como **torre o caballo**: se desliza por los carriles, o salta. También se llama mariscal, y su letra es M.
game-tri-chess-3-piece-C = Mueve como **alfil o caballo**: se desliza por las alturas, o salta. Su letra es E.
game-tri-chess-3-piece-N = Salta por encima de todo. Da dos pasos por cualquier altura, y luego un paso a izquierda o derecha, cruzando un lado.

    Son doce casillas. Todas apuntan al revés que la suya.
game-tri-chess-3-page-1-title = Heredar un ejército
game-tri-chess-3-page-1 = Quedas eliminado si no tienes jugada legal **cuando llega tu turno**, estés en jaque o no. Hasta entonces, el tercer jugador aún puede liberarte.

    El primer eliminado queda tercero. Su rey sale del tablero y su ejército pasa a quien movió en último lugar, salvo que solo el otro rival ataque al rey: entonces pasa a ese rival.
    - Los peones heredados siguen avanzando en su dirección, que señala una flechita. Conservan su doble paso y su fila de coronación.
    - Las torres heredadas no pueden enrocar.
    - Un doble paso anterior a la caída ya no se puede capturar al paso.
    - La cuenta de 50 jugadas vuelve a empezar.

    En la imagen, las Blancas acaban de dar mate a las Rojas y tienen dos de sus peones.
game-tri-chess-3-ruling-4 = El canciller es torre y caballo. Una descripción lo llama torre y alfil en un pasaje, pero el resto coincide.
game-tri-chess-3-ruling-5 = Hereda el ejército quien movió en último lugar, salvo que al rey caído solo lo ataque el otro rival.
game-triangle-3-title = Tres en un triángulo
game-triangle-3-summary = Tri-Chess, un ejército por esquina
game-triangle-3-about = Es el Tri-Chess para tres de George R. Dekle Sr., en un gran triángulo de 121 casillas. **El tamaño del tablero y la posición inicial son propios de Oddboard.** **Sé el último rey del tablero.** Al eliminar a un rival, te quedas con su ejército.

    Blancas, Rojas y Negras mueven una pieza por turno. Una pieza captura ocupando la casilla de una de cualquier rival, pero un rey nunca se captura. No hay dama ni enroque.
game-triangle-3-promotion = Un peón que llega al lado opuesto, la undécima fila desde su esquina, debe convertirse en otra pieza.
game-triangle-3-piece-P = Avanza una casilla de frente, por un lado o un vértice, a una casilla vacía. En su primer movimiento puede avanzar dos, si ambas están vacías. Captura en la casilla más cercana del mismo color, delante a izquierda o derecha.
game-triangle-3-page-1 = Quedas eliminado si no tienes jugada legal **cuando llega tu turno**, estés en jaque o no. Hasta entonces, el tercer jugador aún puede liberarte.

    El primer eliminado queda tercero. Su rey sale del tablero y su ejército pasa a quien movió en último lugar, salvo que solo el otro rival ataque al rey: entonces pasa a ese rival.
    - Los peones heredados siguen avanzando en su dirección, que señala una flechita. Conservan su doble paso y su fila de coronación.
    - Un doble paso anterior a la caída ya no se puede capturar al paso.
    - La cuenta de 50 jugadas vuelve a empezar.

    En la imagen, las Blancas acaban de dar mate a las Rojas y tienen dos de sus peones.
game-triangle-3-ruling-6 = Las descripciones de los juegos de Dekle mencionan parientes en tableros que son a su vez un triángulo, y que solo difieren en su formación profunda. No dan ninguna, así que esta es invención nuestra, no suya.
game-trishogi-title = Trishogi
game-trishogi-summary = shogi en 90 triángulos, lo capturado vuelve
game-trishogi-about = Trishogi (1987), de George R. Dekle Sr., es shogi en 90 triángulos. **Da mate al rey rival.** Empieza Sente. La pieza que capturas pasa a tu **mano**, y luego puedes **reintroducirla** como propia.

    Las descripciones dan los movimientos del rey, la torre, el alfil, la lanza, el dragón y el caballo dragón. **Los dos generales, el caballo y el peón están reconstruidos**, como explican las aclaraciones.
game-trishogi-promotion = Una pieza **puede** promocionar en toda jugada que empiece o termine en las tres últimas filas. **Debe** hacerlo si ya no pudiera volver a mover: un peón o una lanza en la última fila, o un caballo en las dos últimas.
game-trishogi-piece-R = Se desliza cualquier distancia por cualquiera de los seis carriles, hasta encontrar un obstáculo. Promociona a dragón.
game-trishogi-piece-B = Se desliza cualquier distancia por cualquiera de las seis alturas, hasta encontrar un obstáculo. Promociona a caballo dragón.
game-trishogi-piece-G = Va a cualquier casilla contigua por delante o a los lados, o a la de justo detrás: ocho casillas, o diez si la suya apunta hacia atrás. Si hacen falta dos pasos por un carril, la casilla intermedia debe estar vacía.

    Al promocionar, el general de plata, el caballo, la lanza y el peón mueven como él.
game-trishogi-piece-S = Da un paso por cualquier altura, o dos por uno de los dos carriles que van hacia delante, sobre una casilla vacía.
game-trishogi-piece-N = Salta dos filas hacia delante y una columna a un lado, por encima de todo. Nunca retrocede.
game-trishogi-piece-L = Se desliza de frente por su columna, hasta encontrar un obstáculo. Nunca retrocede.
game-trishogi-piece-P = Da un paso de frente, y captura igual. No tiene doble paso.
game-trishogi-piece-D = Una torre promocionada. Mueve como **torre o rey**.
game-trishogi-piece-H = Un alfil promocionado. Mueve como **alfil o rey**.
game-trishogi-ruling-1 = Cada fila trasera tiene cinco casillas que apuntan a su dueño, como en otros tableros de Dekle. Ejércitos y zonas ocupan tres filas, como en el shogi, aunque el tablero tiene una fila más.
game-trishogi-ruling-2 = El rey no salta: para dos pasos, la casilla intermedia debe estar vacía, como en Tri-Chess.
game-trishogi-ruling-3 = Del general de oro solo consta que tiene ocho o diez jugadas. Las casillas contiguas de delante y los lados, más la de detrás, dan justo esas cifras.
game-trishogi-ruling-4 = Del general de plata solo consta que tiene ocho jugadas. Tiene los pasos del alfil y los carriles delanteros del rey, como en Hexshogi y Masonic Shogi, de Dekle. Otras opciones también dan ocho: es el movimiento menos seguro.
game-trishogi-ruling-5 = El caballo tiene los dos saltos más adelantados del de Tri-Chess para tres, y el peón avanza como en otros juegos de Dekle. No dispusimos de su propio texto.
game-trishogi-ruling-6 = La columna vedada a un segundo peón es la que recorre un peón, y no un carril oblicuo.
game-trishogi-ruling-7 = Las descripciones solo dicen que rigen las reglas del shogi. Aquí sus finales se aplican solos, y el límite de 250 jugadas por bando es nuestro, para que una partida de semanas termine seguro. En el shogi, el impasse se acuerda o se declara, y las tablas se repiten.
game-jester-title = Jester's Game
game-jester-summary = ajedrez a tres, gana el primer mate
game-jester-about = Jester's Game (2004) es ajedrez para tres en 100 triángulos. **Sé el primero en dar mate a un rival**: el primer mate termina la partida.

    Amarillas, Rojas y Azules mueven una pieza por turno. Una pieza captura ocupando la casilla de una de cualquier rival, pero un rey nunca se captura. Cada bando tiene nueve peones y un bufón, que solo bloquea.
game-jester-promotion = Un peón que llega a la fila trasera de cualquier rival debe convertirse en otra pieza. Si allí captura un bufón, simplemente desaparece.
game-jester-castling = El rey avanza dos casillas por su fila: `O-O` por el lado del bufón, `O-O-O` por el de la dama.
game-jester-piece-K = Va a cualquiera de las doce casillas que tocan la suya, por un lado o un vértice. Nada lo bloquea, pero nunca va a una casilla atacada.
game-jester-piece-Q = Se desliza como torre o como alfil: doce direcciones en total.
game-jester-piece-R = Se desliza en seis direcciones, en línea recta por lados y vértices alternos, hasta encontrar un obstáculo. Cambia de color a cada paso.
game-jester-piece-B = Se desliza en seis direcciones, de vértice en vértice por casillas de su color. Solo lo detiene una pieza en una de esas casillas.
game-jester-piece-N = Salta por encima de todo. Da dos pasos de torre en una dirección, y luego un paso a izquierda o derecha, cruzando un lado. Son doce casillas, y ninguna toca la suya.
game-jester-piece-J = Mueve como dama o como caballo, pero **solo a casillas vacías**. Nunca captura, ataca ni da jaque. Sirve para estorbar, pues es difícil de capturar.
game-jester-piece-P = Da un paso de torre en cualquiera de las **tres direcciones hacia delante**, a una casilla vacía. En su primer movimiento puede dar dos en la misma dirección, si ambas están vacías. Captura con un paso de alfil, delante a izquierda o derecha.

    En las filas 4 a 8, contadas desde su lado, también captura con un paso de alfil **lateral**, como muestra el peón de arriba.
game-jester-page-1-title = Capturar un bufón
game-jester-page-1 = Un bufón solo se captura mientras lo atacan **los dos** rivales de su dueño. El ataque de un rey cuenta.

    La pieza que lo captura **también sale del tablero**, así que un rey no puede hacerlo. Aquí la torre amarilla puede capturar el bufón rojo, porque el alfil azul también lo ataca.
game-jester-page-2-title = El jaque entre tres
game-jester-page-2 = Nunca puedes dejar a tu rey en jaque. Tampoco puedes **descubrir un ataque del siguiente jugador sobre el rey del tercero**, que no tendría turno para responder. Eso vale aunque sea tu única salida de un jaque.

    Tras cada jugada se examina a ambos rivales como si les tocara mover. Quien está en jaque sin jugada legal recibe **mate en el acto**: nadie puede socorrerlo.

    Gana quien movió, con una excepción. Si hay un solo rey en mate, ya estaba en jaque y quien movió no lo ataca, gana el rival que dio ese jaque.

    Aquí el bufón amarillo protege al rey azul de la torre roja, y después mueven las Rojas. Así que el bufón debe seguir en esa línea.
game-jester-ruling-1 = El contorno del tablero se reconstruye a partir de descripciones y sus recuentos de casillas.
game-jester-ruling-2 = No constan el orden de las piezas interiores ni la longitud del enroque. Son como se muestran aquí.
game-jester-ruling-3 = Para un peón, «de frente» es cualquiera de sus tres direcciones de avance. Así queda una sola casilla de la que solo sale capturando, como dicen las descripciones. Captura de lado en las filas iniciales de los peones rivales.
game-jester-ruling-4 = Lo que captura un bufón se va con él. Por eso un rey no puede capturarlo, y un peón que lo hace no corona.
game-jester-ruling-5 = La prohibición de exponer el tercer rey al siguiente jugador se describe para salir de un jaque. Aquí vale siempre, igual que su motivo.
game-jester-ruling-6 = El mate es de quien movió, salvo que solo se base en un jaque que ya había dado el otro rival.
game-jester-ruling-7 = Las diez jugadas que le quedan a un rey solo son diez rondas, y valen con bufón o sin él.
game-noris-title = Ajedrez Noris
game-noris-summary = el precursor de Jester's Game
game-noris-about = El ajedrez Noris (1974), precursor de Jester's Game, es ajedrez para tres en 106 triángulos. **Sé el primero en dar mate a un rival**: el primer mate termina la partida.

    Amarillas, Rojas y Azules mueven una pieza por turno. Una pieza captura ocupando la casilla de una de cualquier rival, pero un rey nunca se captura. Cada bando tiene nueve peones y un bufón, que solo bloquea.
game-noris-piece-P = Da un paso de torre en cualquiera de las **tres direcciones hacia delante**, a una casilla vacía. En su primer movimiento puede dar dos en la misma dirección, si ambas están vacías. Captura con un paso de alfil, delante a izquierda o derecha.

    En las filas 5 a 9, contadas desde su lado, también captura con un paso de alfil **lateral**, como muestra el peón de arriba.
game-noris-ruling-1 = El tablero es el de la patente (US 3,963,242), y las reglas son las de Jester's Game. Tiene 106 casillas, aunque una descripción lo llama el menor de los dos.
game-khatt-title = Khatt
game-khatt-summary = el ajedrez de Ramath
game-khatt-about = Khatt es el ajedrez del mundo ficticio de Ramath, jugado aquí en 64 casillas. **Da mate al Archimagos rival**, que es el rey: atácalo sin dejarle escapatoria.

    Empiezan las Blancas, y luego cada jugador mueve una pieza por turno. Una pieza captura ocupando la casilla de una rival.

    Si sabes ajedrez: las piezas tienen otros nombres, el rey y la dama cambian de sitio, y no hay enroque, captura al paso ni coronación.
game-khatt-piece-K = Abreviado **AM**: el rey del ajedrez. Va a cualquiera de las ocho casillas vecinas, pero nunca a una atacada.
game-khatt-piece-Q = Abreviada **AMai**: la dama del ajedrez. Se desliza cualquier distancia por una fila, columna o diagonal, hasta encontrar un obstáculo.

    Empieza en su color, y por eso 1A es una casilla clara.
game-khatt-piece-R = Abreviada **M**: la torre del ajedrez. Se desliza cualquier distancia por una fila o columna, hasta encontrar un obstáculo.
game-khatt-piece-B = Abreviado **SL**: el alfil del ajedrez. Se desliza cualquier distancia en diagonal, hasta encontrar un obstáculo. Nunca cambia de color.
game-khatt-piece-N = Abreviado **W**: el caballo del ajedrez. Salta dos casillas en línea y una al lado, por encima de todo.
game-khatt-piece-P = Abreviado **P**: el peón del ajedrez. Avanza una casilla, si está vacía. En su primer movimiento puede avanzar dos, si ambas están vacías. Captura una casilla en diagonal hacia delante. En la última fila sigue siendo un Pendragón, y ya no mueve.
game-khatt-page-1-title = Cómo se anota una jugada
game-khatt-page-1 = La anotación dice desde dónde, quién y adónde: `4B AM-P 4D`.

    Cada pieza se llama según la columna en que empezó, y conserva ese nombre toda la partida. De la columna 1 a la 8, la fila trasera es `AM-M`, `AM-W`, `AM-SL`, `AM`, `AMai`, `AMai-SL`, `AMai-W` y `AMai-M`. Un Pendragón toma el nombre de la pieza que tiene detrás, más `-P`: `AM-W-P` empezó en la columna 2.
game-khatt-ruling-1 = La descripción da a la vez 48 casillas y ocho filas, así que hay dos juegos: Khatt tiene las filas A a H, y Khatt en 48 casillas, las filas A a F.
game-khatt-ruling-2 = No se describen el enroque, la captura al paso ni la coronación, así que no existen. Un Pendragón que llega a la última fila se queda allí.
game-khatt-ruling-3 = El ahogado es tablas.
game-khatt-48-title = Khatt en 48 casillas
game-khatt-48-summary = Khatt cuerpo a cuerpo
game-khatt-48-about = Khatt es el ajedrez del mundo ficticio de Ramath, jugado aquí en 48 casillas. **Da mate al Archimagos rival**, que es el rey: atácalo sin dejarle escapatoria.

    Empiezan las Blancas, y luego cada jugador mueve una pieza por turno. Una pieza captura ocupando la casilla de una rival.

    Si sabes ajedrez: las piezas tienen otros nombres, el rey y la dama cambian de sitio, y no hay enroque, captura al paso ni coronación.
game-chess-title = Ajedrez
game-chess-summary = el que ya conoces
game-chess-about = **Da mate al rey rival**: atácalo sin dejarle escapatoria.

    Empiezan las Blancas, y luego cada jugador mueve una pieza por turno. Una pieza captura ocupando la casilla de una rival. La capturada sale del tablero. Rigen las leyes de la FIDE, salvo que las tablas no se reclaman.
game-chess-castling = El rey avanza dos casillas hacia la torre: `O-O` en el flanco de rey, `O-O-O` en el de dama.
game-chess-piece-K = Va a cualquiera de las ocho casillas vecinas, pero nunca a una atacada.
game-chess-piece-Q = Se desliza cualquier distancia por una fila, columna o diagonal, hasta encontrar un obstáculo.
game-chess-piece-R = Se desliza cualquier distancia por una fila o columna, hasta encontrar un obstáculo.
game-chess-piece-B = Se desliza cualquier distancia en diagonal, hasta encontrar un obstáculo. Nunca cambia de color.
game-chess-piece-N = Salta dos casillas en línea y una al lado, por encima de todo.
game-chess-piece-P = Avanza una casilla, si está vacía. En su primer movimiento puede avanzar dos, si ambas están vacías. Captura una casilla en diagonal hacia delante.
game-capablanca-title = Ajedrez de Capablanca
game-capablanca-summary = ajedrez en 80 casillas, con dos piezas más
game-losalamos-title = Ajedrez de Los Álamos
game-losalamos-summary = ajedrez en 36 casillas, sin alfiles
game-gardner-title = Miniajedrez de Gardner
game-gardner-summary = una pieza de cada tipo, en 25 casillas
game-crazyhouse-title = Crazyhouse
game-crazyhouse-summary = ajedrez en que las piezas capturadas cambian de bando
game-minishogi-title = Minishogi
game-minishogi-summary = shogi en 25 casillas
game-minishogi-ruling-1 = Aquí la cuádruple repetición es tablas. Con las reglas habituales perdería Sente.
game-shogi-title = Shogi
game-shogi-summary = el ajedrez de Japón
game-glinski-title = Ajedrez de Gliński
game-glinski-summary = ajedrez en 91 hexágonos
game-glinski-about = Ajedrez en hexágonos, de 1936. **Da mate al rey rival.**

    Empiezan las blancas, y luego cada cual mueve una pieza por turno. Cada bando tiene nueve peones y tres alfiles: uno por cada color del tablero. No hay enroque.
game-glinski-piece-K = Da un paso de torre o de alfil, lo que suma doce casillas, pero nunca a una atacada.
game-glinski-piece-R = Se desliza cualquier distancia por uno de los seis **lados** de una casilla, hasta encontrar un obstáculo.
game-glinski-piece-B = Se desliza cualquier distancia por una de las seis **esquinas** de una casilla, sobre casillas de su color. Solo lo detiene una pieza en una de ellas: pasa entre todas las demás.
game-glinski-piece-N = Salta por encima de todo: dos pasos de torre en línea, y luego uno que tuerce a la izquierda o a la derecha. Son doce casillas.
game-glinski-piece-P = Avanza una casilla por su columna, si está vacía. Captura por uno de sus dos **lados oblicuos** delanteros.

    Desde cualquier casilla inicial de un peón de su bando puede avanzar dos, si ambas están vacías, aunque haya llegado allí capturando.
game-glinski-promotion = Un peón que llega a la última casilla de una columna debe convertirse en otra pieza.
game-glinski-ruling-1 = El ahogado es tablas. Gliński daba tres cuartos del punto a quien lo provoca.
game-mccooey-title = Ajedrez de McCooey
game-mccooey-summary = ajedrez en hexágonos, con peones que capturan como alfil
game-trefoil-title = Trébol
game-trefoil-summary = ajedrez para tres en 127 hexágonos
game-trefoil-about = Ajedrez para tres, con un ejército en esquinas alternas. **Sé el último en conservar un rey.** Quien recibe mate queda fuera, y quien lo dio se queda con su ejército. Este juego es de Oddboard, y muestra lo que puede hacer un archivo de juego.
game-chess960-title = Ajedrez 960
game-chess960-summary = ajedrez desde una de 960 posiciones
game-kingofthehill-title = Rey de la colina
game-kingofthehill-summary = ajedrez en el que un rey también gana al llegar al centro
game-3check-title = Tres jaques
game-3check-summary = ajedrez en el que gana el tercer jaque
game-antichess-title = Antiajedrez
game-antichess-summary = hay que capturar, y gana quien lo pierde todo
game-horde-title = Horda
game-horde-summary = 36 peones sin rey, contra todo un ejército
game-racingkings-title = Carrera de reyes
game-racingkings-summary = una carrera a la última fila, sin dar jaque
game-shatranj-title = Shatranj
game-shatranj-summary = el ajedrez como se jugaba hace mil años
game-chigorin-title = Ajedrez de Chigorin
game-chigorin-summary = caballos blancos contra alfiles negros
game-pocketknight-title = Caballo de bolsillo
game-pocketknight-summary = ajedrez con un caballo más para colocar cuando quieras
game-diamond-title = Ajedrez en rombo
game-diamond-summary = Tri-Chess de esquina a esquina, en 72 triángulos
game-diamond-about = Tri-Chess en un rombo, con cada ejército en una esquina aguda. **Da mate al rey rival.** Este juego es propio de Oddboard, hecho para mostrar lo que permite un archivo de juego.
game-rectangle-title = Ajedrez rectangular
game-rectangle-summary = Tri-Chess en ocho filas de nueve triángulos
game-rectangle-about = Tri-Chess en un rectángulo de 72 triángulos. **Da mate al rey rival.** Este juego es propio de Oddboard, hecho para mostrar lo que permite un archivo de juego.
