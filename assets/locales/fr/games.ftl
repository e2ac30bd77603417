## The words of the games in assets/games, whose files hold the English. An id names the game and the part.
## A text that several games share is named after the first of them. A title has 40 characters at most, and a summary 58.

game-katarenga-title = Katarenga
game-katarenga-summary = une course où la case dicte le coup
game-katarenga-strict-title = Katarenga strict
game-katarenga-strict-summary = aucun pion ne prend d’emblée
game-troika-title = Troika
game-troika-summary = trois alignés, sur le plateau de Katarenga
game-cornered-title = Cornered
game-cornered-summary = pose le dernier pion
game-triangular-title = Échecs triangulaires
game-triangular-summary = 96 triangles et une licorne
game-triangular-about = Les échecs triangulaires (Triangular Chess, 1986) de George R. Dekle Sr. se jouent sur 96 triangles. **Mate le roi adverse** : attaque-le sans lui laisser d’issue.

    Les Blancs commencent, puis chacun joue une pièce à son tour. Une pièce prend en allant sur la case d’une pièce adverse. Chaque camp a onze pions, et une licorne à côté du roi.
game-triangular-promotion = Un pion qui arrive sur la dernière rangée doit devenir une autre pièce.
game-triangular-castling = Le roi suit sa rangée : deux cases vers la tour la plus proche (`O-O`), ou trois vers l’autre (`O-O-O`).
game-triangular-piece-K = Fait un pas sur une hauteur : par l’un des trois côtés ou des trois sommets de sa case. Il ne va jamais sur une case attaquée.
game-triangular-piece-Q = Glisse à toute distance sur l’une des six hauteurs, jusqu’au premier obstacle. Elle est à la fois tour et fou.
game-triangular-piece-R = Glisse sur les trois hauteurs qui quittent sa case par un **côté**, jusqu’au premier obstacle. Depuis une case qui pointe dans l’autre sens, les trois directions sont inversées.
game-triangular-piece-B = Glisse sur les trois hauteurs qui quittent sa case par un **sommet**, jusqu’au premier obstacle. Depuis une case qui pointe dans l’autre sens, les trois directions sont inversées.
game-triangular-piece-N = Saute par-dessus tout. Fais deux pas sur une hauteur, en partant par un **sommet**, puis un pas à gauche ou à droite, à travers un côté.

    Cela fait six cases. Toutes pointent à l’inverse de la sienne : il change donc de couleur à chaque coup.
game-triangular-piece-U = Saute par-dessus tout. Fais deux pas sur une hauteur, en partant par un **côté**, puis un pas à gauche ou à droite, à travers un côté.

    Cela fait six cases, juste en deçà de celles du cavalier. Elle aussi change de couleur à chaque coup.
game-triangular-piece-P = Avance d’une case tout droit, par un côté ou un sommet, sur une case vide. À son premier coup, il peut avancer de deux, si les deux sont vides. Il prend sur la plus proche case de même couleur, devant à gauche ou à droite.

    Au **bord du plateau**, sans case devant lui, il peut aller sur une case où il pourrait prendre, comme le montre le pion de gauche. S’il peut y prendre en passant, ce pas est la prise.
game-triangular-ruling-1 = Un saut n’exige qu’une case d’arrivée : il peut donc passer hors du plateau.
game-triangular-ruling-2 = Les nulles ne se réclament pas. Elles s’appliquent d’office, pour qu’une partie de plusieurs semaines finisse à coup sûr.
game-tri-chess-title = Tri-Chess
game-tri-chess-summary = 96 triangles, des pièces qui vont plus loin
game-tri-chess-about = Tri-Chess, de George R. Dekle Sr., est un jeu d’échecs sur 96 triangles. **Mate le roi adverse** : attaque-le sans lui laisser d’issue.

    Les Blancs commencent, puis chacun joue une pièce à son tour. Une pièce prend en allant sur la case d’une pièce adverse. Chaque camp a onze pions, et une licorne à côté du roi.
game-tri-chess-piece-K = Fait un pas sur une hauteur, ou deux dans un couloir : il atteint donc les douze cases qui touchent la sienne. Pour deux pas, la case intermédiaire doit être vide. Il ne finit jamais sur une case attaquée.
game-tri-chess-piece-Q = Glisse à toute distance dans un couloir ou sur une hauteur, jusqu’au premier obstacle : douze directions en tout.
game-tri-chess-piece-R = Glisse à toute distance dans l’un des six couloirs, jusqu’au premier obstacle.
game-tri-chess-piece-B = Glisse à toute distance sur l’une des six hauteurs, jusqu’au premier obstacle.
game-tri-chess-ruling-3 = Aucune marche propre n’est décrite pour la licorne : elle saute donc comme aux échecs triangulaires.
game-tri-chess-ruling-4 = Quand le roi fait deux pas, la case intermédiaire doit être vide, mais elle peut être attaquée.
game-tri-chess-3-title = Tri-Chess à trois
game-tri-chess-3-summary = mate un rival et prends son armée
game-tri-chess-3-about = Le Tri-Chess à trois de George R. Dekle Sr. se joue sur 150 triangles. **Sois le dernier roi sur le plateau.** Quand tu élimines un adversaire, tu reprends son armée.

    Les Blancs, les Rouges et les Noirs jouent une pièce à tour de rôle. Une pièce prend en allant sur une pièce de l’un ou l’autre adversaire, mais un roi n’est jamais pris. Il n’y a pas de dame : un chancelier et un cardinal encadrent le roi.
game-tri-chess-3-promotion = Un pion qui arrive sur la dixième rangée depuis son côté doit devenir une autre pièce.
game-tri-chess-3-castling = Le roi fait trois cases sur sa rangée : `O-O` du côté du cardinal, `O-O-O` du côté du chancelier.
game-tri-chess-3-piece-M = Se déplace comme **une tour ou un cavalier** : il glisse dans les couloirs, ou saute. On l’appelle aussi maréchal, et sa lettre est M.
game-tri-chess-3-piece-C = Se déplace comme **un fou ou un cavalier** : il glisse sur les hauteurs, ou saute. Sa lettre est A.
game-tri-chess-3-piece-N = Saute par-dessus tout. Fais deux pas sur une hauteur quelconque, puis un pas à gauche ou à droite, à travers un côté.

    Cela fait douze cases. Toutes pointent à l’inverse de la sienne.
game-tri-chess-3-page-1-title = Reprendre une armée
game-tri-chess-3-page-1 = Tu es éliminé si tu n’as aucun coup légal **quand vient ton tour**, en échec ou non. D’ici là, le troisième joueur peut encore te libérer.

    Le premier éliminé finit troisième. Son roi quitte le plateau, et son armée passe à celui qui a joué en dernier, sauf si seul l’autre adversaire attaque le roi : elle passe alors à celui-ci.
    - Les pions hérités gardent leur sens de marche, qu’indique une petite flèche, ainsi que leur double pas et leur rangée de promotion.
    - Les tours héritées ne peuvent pas roquer.
    - Un double pas joué avant la chute ne peut plus être pris en passant.
    - Le compte des 50 coups repart de zéro.

    Sur l’image, les Blancs viennent de mater les Rouges, et ont deux de leurs pions.
game-tri-chess-3-ruling-4 = Le chancelier est tour et cavalier. Une description le dit tour et fou à un endroit, mais le reste concorde.
game-tri-chess-3-ruling-5 = L’héritier d’une armée est celui qui a joué en dernier, sauf si le roi tombé n’est attaqué que par l’autre adversaire.
game-triangle-3-title = Trois sur un triangle
game-triangle-3-summary = Tri-Chess, une armée par coin
game-triangle-3-about = C’est le Tri-Chess à trois de George R. Dekle Sr., sur un grand triangle de 121 cases. **La taille du plateau et la position de départ sont propres à Oddboard.** **Sois le dernier roi sur le plateau.** Quand tu élimines un adversaire, tu reprends son armée.

    Les Blancs, les Rouges et les Noirs jouent une pièce à tour de rôle. Une pièce prend en allant sur une pièce de l’un ou l’autre adversaire, mais un roi n’est jamais pris. Il n’y a ni dame ni roque.
game-triangle-3-promotion = Un pion qui arrive au côté opposé, la onzième rangée depuis son coin, doit devenir une autre pièce.
game-triangle-3-piece-P = Avance d’une case tout droit, par un côté ou un sommet, sur une case vide. À son premier coup, il peut avancer de deux, si les deux sont vides. Il prend sur la plus proche case de même couleur, devant à gauche ou à droite.
game-triangle-3-page-1 = Tu es éliminé si tu n’as aucun coup légal **quand vient ton tour**, en échec ou non. D’ici là, le troisième joueur peut encore te libérer.

    Le premier éliminé finit troisième. Son roi quitte le plateau, et son armée passe à celui qui a joué en dernier, sauf si seul l’autre adversaire attaque le roi : elle passe alors à celui-ci.
    - Les pions hérités gardent leur sens de marche, qu’indique une petite flèche, ainsi que leur double pas et leur rangée de promotion.
    - Un double pas joué avant la chute ne peut plus être pris en passant.
    - Le compte des 50 coups repart de zéro.

    Sur l’image, les Blancs viennent de mater les Rouges, et ont deux de leurs pions.
game-triangle-3-ruling-6 = Des descriptions des jeux de Dekle citent des variantes sur un plateau lui-même triangulaire, qui ne diffèrent que par leur disposition en profondeur. Elles n’en donnent aucune : celle-ci est donc notre invention, pas la sienne.
game-trishogi-title = Trishogi
game-trishogi-summary = shogi sur 90 triangles, les prises reviennent
game-trishogi-about = Trishogi (1987), de George R. Dekle Sr., est un shogi sur 90 triangles. **Mate le roi adverse.** Sente commence. Une pièce que tu prends rejoint ta **main**, et tu peux ensuite la **parachuter** comme une des tiennes.

    Les descriptions donnent la marche du roi, de la tour, du fou, de la lance, du dragon et du cheval-dragon. **Les deux généraux, le cavalier et le pion sont reconstitués**, comme l’expliquent les précisions.
game-trishogi-promotion = Une pièce **peut** être promue à tout coup qui commence ou finit dans les trois dernières rangées. Elle le **doit** si elle ne pouvait plus jamais bouger : un pion ou une lance sur la dernière rangée, un cavalier sur les deux dernières.
game-trishogi-piece-R = Glisse à toute distance dans l’un des six couloirs, jusqu’au premier obstacle. Promue, elle devient dragon.
game-trishogi-piece-B = Glisse à toute distance sur l’une des six hauteurs, jusqu’au premier obstacle. Promu, il devient cheval-dragon.
game-trishogi-piece-G = Va sur toute case voisine devant lui ou à côté, ou sur celle juste derrière : huit cases, ou dix si la sienne pointe vers l’arrière. S’il faut deux pas dans un couloir, la case intermédiaire doit être vide.

    Une fois promus, le général d’argent, le cavalier, la lance et le pion se déplacent comme lui.
game-trishogi-piece-S = Fait un pas sur une hauteur, ou deux dans l’un des deux couloirs qui vont vers l’avant, par une case vide.
game-trishogi-piece-N = Saute de deux rangées vers l’avant et d’une colonne de côté, par-dessus tout. Il ne recule jamais.
game-trishogi-piece-L = Glisse tout droit sur sa colonne, jusqu’au premier obstacle. Elle ne recule jamais.
game-trishogi-piece-P = Fait un pas tout droit, et prend de même. Il n’a pas de double pas.
game-trishogi-piece-D = Une tour promue. Il se déplace comme **une tour ou un roi**.
game-trishogi-piece-H = Un fou promu. Il se déplace comme **un fou ou un roi**.
game-trishogi-ruling-1 = Chaque rangée de fond a cinq cases qui pointent vers son joueur, comme sur les autres plateaux de Dekle. Armées et zones font trois rangées, comme au shogi, bien que le plateau en ait une de plus.
game-trishogi-ruling-2 = Le roi ne saute pas : pour deux pas, la case intermédiaire doit être vide, comme à Tri-Chess.
game-trishogi-ruling-3 = Du général d’or, on sait seulement qu’il a huit ou dix coups. Les cases voisines devant et à côté, plus celle de derrière, donnent ces nombres.
game-trishogi-ruling-4 = Du général d’argent, on sait seulement qu’il a huit coups. Il a les pas du fou et les couloirs avant du roi, comme dans Hexshogi et Masonic Shogi de Dekle. D’autres choix font aussi huit : c’est la marche la moins sûre.
game-trishogi-ruling-5 = Le cavalier a les deux sauts les plus avancés de celui du Tri-Chess à trois, et le pion avance comme dans les autres jeux de Dekle. Son propre texte nous manquait.
game-trishogi-ruling-6 = La colonne interdite à un second pion est celle que suit un pion, et non un couloir oblique.
game-trishogi-ruling-7 = Les descriptions disent seulement que les règles du shogi valent. Ses fins sont ici automatiques, et la limite de 250 coups chacun est la nôtre, pour qu’une longue partie finisse à coup sûr. Au shogi, l’impasse se convient ou se déclare, et une nulle se rejoue.
game-jester-title = Jester's Game
game-jester-summary = échecs à trois, le premier mat gagne
game-jester-about = Jester's Game (2004) est un jeu d’échecs à trois sur 100 triangles. **Sois le premier à mater un adversaire** : le premier mat termine la partie.

    Les Jaunes, les Rouges et les Bleus jouent une pièce à tour de rôle. Une pièce prend en allant sur une pièce de l’un ou l’autre adversaire, mais un roi n’est jamais pris. Chaque camp a neuf pions, et un bouffon qui ne fait que bloquer.
game-jester-promotion = Un pion qui arrive sur la rangée de fond d’un adversaire doit devenir une autre pièce. S’il y prend un bouffon, il disparaît simplement.
game-jester-castling = Le roi fait deux cases sur sa rangée : `O-O` du côté du bouffon, `O-O-O` du côté de la dame.
game-jester-piece-K = Va sur l’une des douze cases qui touchent la sienne, par un côté ou un sommet. Rien ne le bloque, mais il ne va jamais sur une case attaquée.
game-jester-piece-Q = Glisse comme une tour ou un fou : douze directions en tout.
game-jester-piece-R = Glisse dans six directions, en ligne droite, tour à tour par un côté et un sommet, jusqu’au premier obstacle. Elle change de couleur à chaque pas.
game-jester-piece-B = Glisse dans six directions, de sommet en sommet, sur les cases de sa couleur. Seule une pièce sur l’une de ces cases l’arrête.
game-jester-piece-N = Saute par-dessus tout. Fais deux pas de tour dans une direction, puis un pas à gauche ou à droite, à travers un côté. Cela fait douze cases, dont aucune ne touche la sienne.
game-jester-piece-J = Se déplace comme une dame ou un cavalier, mais **seulement vers des cases vides**. Jamais il ne prend, n’attaque ni ne donne échec. Il sert à barrer la route, car il est dur à prendre.
game-jester-piece-P = Fait un pas de tour dans l’une des **trois directions avant**, sur une case vide. À son premier coup, il peut en faire deux dans la même direction, si les deux cases sont vides. Il prend d’un pas de fou, devant à gauche ou à droite.

    Sur les rangées 4 à 8, comptées depuis son côté, il prend aussi d’un pas de fou **latéral**, comme le montre le pion du haut.
game-jester-page-1-title = Prendre un bouffon
game-jester-page-1 = Un bouffon ne peut être pris que si ses **deux** adversaires l’attaquent. L’attaque d’un roi compte.

    La pièce qui le prend **quitte aussi le plateau** : un roi ne peut donc pas le faire. Ici, la tour jaune peut prendre le bouffon rouge, car le fou bleu l’attaque aussi.
game-jester-page-2-title = L’échec à trois
game-jester-page-2 = Tu ne peux jamais laisser ton roi en échec. Tu ne peux pas non plus **découvrir une attaque du joueur suivant sur le roi du troisième**, qui n’aurait pas le temps de répondre. Cela vaut même si c’est ta seule parade à un échec.

    Après chaque coup, les deux adversaires sont examinés comme s’ils avaient le trait. Celui qui est en échec sans coup légal est **mat aussitôt** : personne ne peut le secourir.

    Celui qui a joué gagne, à une exception près. Si un seul roi est mat, qu’il était déjà en échec et que ce joueur ne l’attaque pas, la victoire revient à l’auteur de l’échec.

    Ici, le bouffon jaune protège le roi bleu de la tour rouge, et les Rouges jouent ensuite. Le bouffon doit donc rester sur cette ligne.
game-jester-ruling-1 = Le contour du plateau est reconstitué d’après des descriptions et leurs nombres de cases.
game-jester-ruling-2 = L’ordre des pièces centrales et la longueur du roque ne sont pas documentés. Ils sont tels que montrés ici.
game-jester-ruling-3 = Pour un pion, « tout droit » désigne ses trois directions avant. Il reste ainsi une seule case qu’il ne quitte qu’en prenant, comme le disent les descriptions. Il prend de côté sur les rangées de départ des pions adverses.
game-jester-ruling-4 = Ce qui prend un bouffon part avec lui. Un roi ne peut donc pas en prendre, et un pion qui en prend un n’est pas promu.
game-jester-ruling-5 = L’interdiction d’exposer le troisième roi au joueur suivant est décrite pour la parade d’un échec. Elle vaut ici pour tout coup, comme sa raison.
game-jester-ruling-6 = Un mat revient à celui qui a joué, sauf s’il ne repose que sur un échec déjà donné par l’autre adversaire.
game-jester-ruling-7 = Les dix coups laissés à un roi seul sont dix tours, et valent avec ou sans bouffon.
game-noris-title = Échecs Noris
game-noris-summary = l’ancêtre de Jester's Game
game-noris-about = Les échecs Noris (1974), ancêtre de Jester's Game, se jouent à trois sur 106 triangles. **Sois le premier à mater un adversaire** : le premier mat termine la partie.

    Les Jaunes, les Rouges et les Bleus jouent une pièce à tour de rôle. Une pièce prend en allant sur une pièce de l’un ou l’autre adversaire, mais un roi n’est jamais pris. Chaque camp a neuf pions, et un bouffon qui ne fait que bloquer.
game-noris-piece-P = Fait un pas de tour dans l’une des **trois directions avant**, sur une case vide. À son premier coup, il peut en faire deux dans la même direction, si les deux cases sont vides. Il prend d’un pas de fou, devant à gauche ou à droite.

    Sur les rangées 5 à 9, comptées depuis son côté, il prend aussi d’un pas de fou **latéral**, comme le montre le pion du haut.
game-noris-ruling-1 = Le plateau est celui du brevet (US 3,963,242), et les règles sont celles de Jester's Game. Il a 106 cases, bien qu’une description le dise le plus petit des deux.
game-khatt-title = Khatt
game-khatt-summary = les échecs de Ramath
game-khatt-about = Khatt est le jeu d’échecs du monde imaginaire de Ramath, joué ici sur 64 cases. **Mate l’Archimagos adverse**, qui est le roi : attaque-le sans lui laisser d’issue.

    Les Blancs commencent, puis chacun joue une pièce à son tour. Une pièce prend en allant sur la case d’une pièce adverse.

    Si tu connais les échecs : les pièces ont d’autres noms, le roi et la dame ont échangé leurs places, et il n’y a ni roque, ni prise en passant, ni promotion.
game-khatt-piece-K = En abrégé **AM** : le roi des échecs. Va sur l’une des huit cases voisines, mais jamais sur une case attaquée.
game-khatt-piece-Q = En abrégé **AMai** : la dame des échecs. Glisse à toute distance sur une rangée, une colonne ou une diagonale, jusqu’au premier obstacle.

    Elle part sur sa couleur, c’est pourquoi 1A est une case claire.
game-khatt-piece-R = En abrégé **M** : la tour des échecs. Glisse à toute distance sur une rangée ou une colonne, jusqu’au premier obstacle.
game-khatt-piece-B = En abrégé **SL** : le fou des échecs. Glisse à toute distance en diagonale, jusqu’au premier obstacle. Il ne change jamais de couleur.
game-khatt-piece-N = En abrégé **W** : le cavalier des échecs. Saute de deux cases tout droit et d’une de côté, par-dessus tout.
game-khatt-piece-P = En abrégé **P** : le pion des échecs. Avance d’une case, sur une case vide. À son premier coup, il peut avancer de deux, si les deux sont vides. Il prend d’une case en diagonale vers l’avant. Sur la dernière rangée, il reste un Pendragon et ne bouge plus.
game-khatt-page-1-title = La notation d’un coup
game-khatt-page-1 = La notation dit d’où, qui, et vers où : `4B AM-P 4D`.

    Chaque pièce tire son nom de sa colonne de départ, et le garde toute la partie. De la colonne 1 à la colonne 8, la rangée de fond est `AM-M`, `AM-W`, `AM-SL`, `AM`, `AMai`, `AMai-SL`, `AMai-W` et `AMai-M`. Un Pendragon prend le nom de la pièce derrière lui, suivi de `-P` : `AM-W-P` est parti de la colonne 2.
game-khatt-ruling-1 = La description donne à la fois 48 cases et huit rangées, d’où deux jeux : Khatt a les rangées A à H, et Khatt sur 48 cases les rangées A à F.
game-khatt-ruling-2 = Le roque, la prise en passant et la promotion ne sont pas décrits : ils n’existent donc pas. Un Pendragon qui atteint la dernière rangée y reste.
game-khatt-ruling-3 = Le pat donne la nulle.
game-khatt-48-title = Khatt sur 48 cases
game-khatt-48-summary = Khatt au corps à corps
game-khatt-48-about = Khatt est le jeu d’échecs du monde imaginaire de Ramath, joué ici sur 48 cases. **Mate l’Archimagos adverse**, qui est le roi : attaque-le sans lui laisser d’issue.

    Les Blancs commencent, puis chacun joue une pièce à son tour. Une pièce prend en allant sur la case d’une pièce adverse.

    Si tu connais les échecs : les pièces ont d’autres noms, le roi et la dame ont échangé leurs places, et il n’y a ni roque, ni prise en passant, ni promotion.
game-chess-title = Échecs
game-chess-summary = ceux que tu connais
game-chess-about = **Mate le roi adverse** : attaque-le sans lui laisser d’issue.

    Les Blancs commencent, puis chacun joue une pièce à son tour. Une pièce prend en allant sur la case d’une pièce adverse. Celle-ci quitte le plateau. Les règles sont celles de la FIDE, sauf que les nulles ne se réclament pas.
game-chess-castling = Le roi fait deux cases vers la tour : `O-O` à l’aile roi, `O-O-O` à l’aile dame.
game-chess-piece-K = Va sur l’une des huit cases voisines, mais jamais sur une case attaquée.
game-chess-piece-Q = Glisse à toute distance sur une rangée, une colonne ou une diagonale, jusqu’au premier obstacle.
game-chess-piece-R = Glisse à toute distance sur une rangée ou une colonne, jusqu’au premier obstacle.
game-chess-piece-B = Glisse à toute distance en diagonale, jusqu’au premier obstacle. Il ne change jamais de couleur.
game-chess-piece-N = Saute de deux cases tout droit et d’une de côté, par-dessus tout.
game-chess-piece-P = Avance d’une case, sur une case vide. À son premier coup, il peut avancer de deux, si les deux sont vides. Il prend d’une case en diagonale vers l’avant.
game-capablanca-title = Échecs Capablanca
game-capablanca-summary = les échecs sur 80 cases, avec deux pièces de plus
game-losalamos-title = Échecs de Los Alamos
game-losalamos-summary = les échecs sur 36 cases, sans fous
game-gardner-title = Mini-échecs de Gardner
game-gardner-summary = une pièce de chaque sorte, sur 25 cases
game-crazyhouse-title = Crazyhouse
game-crazyhouse-summary = des échecs où les pièces prises changent de camp
game-minishogi-title = Minishogi
game-minishogi-summary = le shogi sur 25 cases
game-minishogi-ruling-1 = Une quadruple répétition donne ici la nulle. Selon les règles usuelles, Sente perdrait.
game-shogi-title = Shogi
game-shogi-summary = les échecs du Japon
game-glinski-title = Échecs de Gliński
game-glinski-summary = les échecs sur 91 hexagones
game-glinski-about = Les échecs sur des hexagones, de 1936. **Mate le roi adverse.**

    Les Blancs commencent, puis chacun joue une pièce à son tour. Chaque camp a neuf pions et trois fous : un par couleur du plateau. Il n’y a pas de roque.
game-glinski-piece-K = Fait un pas de tour ou de fou, soit douze cases, mais jamais vers une case attaquée.
game-glinski-piece-R = Glisse à toute distance par l’un des six **côtés** d’une case, jusqu’au premier obstacle.
game-glinski-piece-B = Glisse à toute distance par l’un des six **coins** d’une case, sur des cases de sa couleur. Seule une pièce sur l’une d’elles l’arrête : il passe entre toutes les autres.
game-glinski-piece-N = Saute par-dessus tout : deux pas de tour en ligne, puis un qui oblique à gauche ou à droite. Cela fait douze cases.
game-glinski-piece-P = Avance d’une case sur sa colonne, vers une case vide. Il prend par l’un de ses deux **côtés obliques** avant.

    De toute case de départ d’un pion de son camp, il peut avancer de deux, si les deux sont vides, même s’il y est arrivé par une prise.
game-glinski-promotion = Un pion qui arrive sur la dernière case d’une colonne doit devenir une autre pièce.
game-glinski-ruling-1 = Le pat est une nulle. Gliński donnait les trois quarts du point à celui qui l’inflige.
game-mccooey-title = Échecs de McCooey
game-mccooey-summary = les échecs sur hexagones, où les pions prennent en fou
game-trefoil-title = Trèfle
game-trefoil-summary = les échecs à trois sur 127 hexagones
game-trefoil-about = Les échecs à trois, avec une armée dans un coin sur deux. **Sois le dernier à garder un roi.** Un joueur maté est éliminé, et celui qui l’a maté reprend son armée. Ce jeu est propre à Oddboard, et montre ce que permet un fichier de jeu.
game-chess960-title = Échecs 960
game-chess960-summary = les échecs depuis l’une de 960 positions
game-kingofthehill-title = Roi de la colline
game-kingofthehill-summary = les échecs où un roi gagne aussi en atteignant le centre
game-3check-title = Trois échecs
game-3check-summary = les échecs où le troisième échec gagne
game-antichess-title = Qui perd gagne
game-antichess-summary = il faut prendre, et l’on gagne en perdant tout
game-horde-title = Horde
game-horde-summary = 36 pions sans roi, contre toute une armée
game-racingkings-title = Course des rois
game-racingkings-summary = une course à la dernière rangée, sans donner échec
game-shatranj-title = Chatrang
game-shatranj-summary = les échecs tels qu’on y jouait il y a mille ans
game-chigorin-title = Échecs de Tchigorine
game-chigorin-summary = les cavaliers blancs contre les fous noirs
game-pocketknight-title = Cavalier de poche
game-pocketknight-summary = les échecs avec un cavalier de plus à parachuter
game-diamond-title = Échecs en losange
game-diamond-summary = Tri-Chess d’un coin à l’autre, sur 72 triangles
game-diamond-about = Tri-Chess sur un losange, chaque armée dans un angle aigu. **Mate le roi adverse.** Ce jeu est propre à Oddboard, et montre ce que permet un fichier de jeu.
game-rectangle-title = Échecs en rectangle
game-rectangle-summary = Tri-Chess sur huit rangées de neuf triangles
game-rectangle-about = Tri-Chess sur un rectangle de 72 triangles. **Mate le roi adverse.** Ce jeu est propre à Oddboard, et montre ce que permet un fichier de jeu.
