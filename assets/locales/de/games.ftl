## The words of the games in assets/games, whose files hold the English. An id names the game and the part.
## A text that several games share is named after the first of them. A title has 40 characters at most, and a summary 58.

game-katarenga-title = Katarenga
game-katarenga-summary = ein Wettlauf, das Feld bestimmt den Zug
game-katarenga-strict-title = Katarenga streng
game-katarenga-strict-summary = kein Bauer schlägt im ersten Zug
game-troika-title = Troika
game-troika-summary = drei in einer Reihe, auf Katarengas Brett
game-cornered-title = Cornered
game-cornered-summary = setze den letzten Bauern
game-triangular-title = Dreiecksschach
game-triangular-summary = 96 Dreiecke und ein Einhorn
game-triangular-about = Das Dreiecksschach (Triangular Chess, 1986) von George R. Dekle Sr. ist Schach auf 96 Dreiecken. **Setze den gegnerischen König matt**: Greife ihn so an, dass ihm kein Ausweg bleibt.

    Weiß beginnt, dann wird abwechselnd je eine Figur gezogen. Eine Figur schlägt, indem sie auf das Feld einer gegnerischen zieht. Jede Partei hat elf Bauern und neben dem König ein Einhorn.
game-triangular-promotion = Ein Bauer, der die letzte Reihe erreicht, muss in eine andere Figur umgewandelt werden.
game-triangular-castling = Der König zieht auf seiner Reihe: zwei Felder zum näheren Turm (`O-O`) oder drei zum anderen (`O-O-O`).
game-triangular-piece-K = Macht einen Schritt auf einer Höhe: über eine der drei Kanten oder durch eine der drei Ecken seines Feldes. Er betritt nie ein angegriffenes Feld.
game-triangular-piece-Q = Zieht beliebig weit auf jeder der sechs Höhen, bis etwas im Weg steht. Sie ist Turm und Läufer in einem.
game-triangular-piece-R = Zieht auf den drei Höhen, die sein Feld durch eine **Kante** verlassen, bis etwas im Weg steht. Auf einem Feld, das andersherum zeigt, kehren sich die drei Richtungen um.
game-triangular-piece-B = Zieht auf den drei Höhen, die sein Feld durch eine **Ecke** verlassen, bis etwas im Weg steht. Auf einem Feld, das andersherum zeigt, kehren sich die drei Richtungen um.
game-triangular-piece-N = Springt über alles hinweg. Gehe zwei Schritte auf einer Höhe, zuerst durch eine **Ecke**, und dann einen Schritt über eine Kante nach links oder rechts.

    Das ergibt sechs Felder. Alle zeigen andersherum als seines, er wechselt also mit jedem Zug die Feldfarbe.
game-triangular-piece-U = Springt über alles hinweg. Gehe zwei Schritte auf einer Höhe, zuerst durch eine **Kante**, und dann einen Schritt über eine Kante nach links oder rechts.

    Das ergibt sechs Felder, knapp innerhalb derer des Springers. Auch das Einhorn wechselt mit jedem Zug die Feldfarbe.
game-triangular-piece-P = Zieht ein Feld geradeaus, durch eine Kante oder Ecke, auf ein leeres Feld. Im ersten Zug darf er zwei gehen, wenn beide leer sind. Er schlägt auf dem nächsten Feld seiner Feldfarbe links oder rechts vor ihm.

    Am **Brettrand**, wo kein Feld vor ihm liegt, darf er auf ein Feld ziehen, auf dem er schlagen könnte, wie der linke Bauer zeigt. Könnte er dort en passant schlagen, ist dieser Schritt der Schlagzug.
game-triangular-ruling-1 = Ein Sprung braucht nur ein Zielfeld und darf deshalb außerhalb des Bretts abkürzen.
game-triangular-ruling-2 = Ein Remis muss nicht beantragt werden. Es tritt von selbst ein, damit auch eine Partie über Wochen sicher endet.
game-tri-chess-title = Tri-Chess
game-tri-chess-summary = 96 Dreiecke, Figuren mit mehr Reichweite
game-tri-chess-about = Tri-Chess von George R. Dekle Sr. ist Schach auf 96 Dreiecken. **Setze den gegnerischen König matt**: Greife ihn so an, dass ihm kein Ausweg bleibt.

    Weiß beginnt, dann wird abwechselnd je eine Figur gezogen. Eine Figur schlägt, indem sie auf das Feld einer gegnerischen zieht. Jede Partei hat elf Bauern und neben dem König ein Einhorn.
game-tri-chess-piece-K = Macht einen Schritt auf einer Höhe oder zwei auf einer Bahn, erreicht also jedes der zwölf Felder, die seines berühren. Bei zwei Schritten muss das Feld dazwischen leer sein. Er endet nie auf einem angegriffenen Feld.
game-tri-chess-piece-Q = Zieht beliebig weit auf jeder Bahn und Höhe, bis etwas im Weg steht: insgesamt zwölf Richtungen.
game-tri-chess-piece-R = Zieht beliebig weit auf jeder der sechs Bahnen, bis etwas im Weg steht.
game-tri-chess-piece-B = Zieht beliebig weit auf jeder der sechs Höhen, bis etwas im Weg steht.
game-tri-chess-ruling-3 = Für das Einhorn ist keine eigene Gangart beschrieben, also springt es wie im Dreiecksschach.
game-tri-chess-ruling-4 = Macht der König zwei Schritte, muss das Feld dazwischen leer sein, darf aber angegriffen sein.
game-tri-chess-3-title = Tri-Chess zu dritt
game-tri-chess-3-summary = setze matt und erbe die Armee
game-tri-chess-3-about = Tri-Chess zu dritt von George R. Dekle Sr. wird auf 150 Dreiecken gespielt. **Behalte als Letzter deinen König.** Wirfst du einen Gegner hinaus, übernimmst du seine Armee.

    Weiß, Rot und Schwarz ziehen reihum je eine Figur. Eine Figur schlägt, indem sie auf das Feld einer Figur eines der beiden Gegner zieht, doch ein König wird nie geschlagen. Es gibt keine Dame: Ein Kanzler und ein Kardinal flankieren den König.
game-tri-chess-3-promotion = Ein Bauer, der von seiner Seite aus die zehnte Reihe erreicht, muss in eine andere Figur umgewandelt werden.
game-tri-chess-3-castling = Der König zieht drei Felder auf seiner Reihe: `O-O` auf der Seite des Kardinals, `O-O-O` auf der des Kanzlers.
game-tri-chess-3-piece-M = Zieht wie **Turm oder Springer**: auf den Bahnen oder im Sprung. Er heißt auch Marschall, und sein Buchstabe ist M.
game-tri-chess-3-piece-C = Zieht wie **Läufer oder Springer**: auf den Höhen oder im Sprung. Sein Buchstabe ist C.
game-tri-chess-3-piece-N = Springt über alles hinweg. Gehe zwei Schritte auf einer beliebigen Höhe und dann einen Schritt über eine Kante nach links oder rechts.

    Das ergibt zwölf Felder. Alle zeigen andersherum als seines.
game-tri-chess-3-page-1-title = Eine Armee übernehmen
game-tri-chess-3-page-1 = Du scheidest aus, wenn du keinen erlaubten Zug hast, **sobald du an der Reihe bist**, ob im Schach oder nicht. Bis dahin kann der Dritte dich noch befreien.

    Wer zuerst ausscheidet, wird Dritter. Sein König verlässt das Brett, und die Armee geht an den, der zuletzt gezogen hat. Greift aber nur der andere Gegner den König an, geht sie an diesen.
    - Geerbte Bauern laufen in ihrer alten Richtung weiter, die ein kleiner Pfeil zeigt. Sie behalten ihren Doppelschritt und ihre Umwandlungsreihe.
    - Geerbte Türme können nicht rochieren.
    - Ein Doppelschritt vor dem Ausscheiden kann nicht mehr en passant beantwortet werden.
    - Die 50 Züge werden neu gezählt.

    Im Bild hat Weiß gerade Rot mattgesetzt und besitzt zwei rote Bauern.
game-tri-chess-3-ruling-4 = Der Kanzler ist Turm und Springer. Eine Beschreibung nennt ihn an einer Stelle Turm und Läufer, die übrigen sind sich aber einig.
game-tri-chess-3-ruling-5 = Eine Armee erbt, wer zuletzt gezogen hat, außer der gefallene König wird allein vom anderen Gegner angegriffen.
game-triangle-3-title = Drei im Dreieck
game-triangle-3-summary = Tri-Chess, in jeder Ecke eine Armee
game-triangle-3-about = Dies ist Tri-Chess zu dritt von George R. Dekle Sr. auf einem großen Dreieck aus 121 Feldern. **Brettgröße und Aufstellung stammen von Oddboard.** **Behalte als Letzter deinen König.** Wirfst du einen Gegner hinaus, übernimmst du seine Armee.

    Weiß, Rot und Schwarz ziehen reihum je eine Figur. Eine Figur schlägt, indem sie auf das Feld einer Figur eines der beiden Gegner zieht, doch ein König wird nie geschlagen. Es gibt weder Dame noch Rochade.
game-triangle-3-promotion = Ein Bauer, der die Gegenseite erreicht, die elfte Reihe von seiner Ecke aus, muss in eine andere Figur umgewandelt werden.
game-triangle-3-piece-P = Zieht ein Feld geradeaus, durch eine Kante oder Ecke, auf ein leeres Feld. Im ersten Zug darf er zwei gehen, wenn beide leer sind. Er schlägt auf dem nächsten Feld seiner Feldfarbe links oder rechts vor ihm.
game-triangle-3-page-1 = Du scheidest aus, wenn du keinen erlaubten Zug hast, **sobald du an der Reihe bist**, ob im Schach oder nicht. Bis dahin kann der Dritte dich noch befreien.

    Wer zuerst ausscheidet, wird Dritter. Sein König verlässt das Brett, und die Armee geht an den, der zuletzt gezogen hat. Greift aber nur der andere Gegner den König an, geht sie an diesen.
    - Geerbte Bauern laufen in ihrer alten Richtung weiter, die ein kleiner Pfeil zeigt. Sie behalten ihren Doppelschritt und ihre Umwandlungsreihe.
    - Ein Doppelschritt vor dem Ausscheiden kann nicht mehr en passant beantwortet werden.
    - Die 50 Züge werden neu gezählt.

    Im Bild hat Weiß gerade Rot mattgesetzt und besitzt zwei rote Bauern.
game-triangle-3-ruling-6 = Beschreibungen von Dekles Spielen erwähnen Verwandte auf Brettern, die selbst ein Dreieck sind und sich nur durch ihre tiefe Aufstellung unterscheiden. Sie nennen keine Aufstellung. Diese ist also unsere Erfindung, nicht seine.
game-trishogi-title = Trishogi
game-trishogi-summary = Shogi auf 90 Dreiecken, Beute kehrt zurück
game-trishogi-about = Trishogi (1987) von George R. Dekle Sr. ist Shogi auf 90 Dreiecken. **Setze den gegnerischen König matt.** Sente beginnt. Eine Figur, die du schlägst, kommt in deine **Hand**, und du darfst sie später als eigene **einsetzen**.

    Die Beschreibungen nennen die Gangart von König, Turm, Läufer, Lanze, Drache und Drachenpferd. **Goldgeneral, Silbergeneral, Springer und Bauer sind rekonstruiert**, wie die Auslegungen erklären.
game-trishogi-promotion = Eine Figur **darf** bei jedem Zug befördert werden, der in den letzten drei Reihen beginnt oder endet. Sie **muss** es, wenn sie sonst nie mehr ziehen könnte: Bauer oder Lanze auf der letzten Reihe, ein Springer auf den letzten beiden.
game-trishogi-piece-R = Zieht beliebig weit auf jeder der sechs Bahnen, bis etwas im Weg steht. Er wird zum Drachen befördert.
game-trishogi-piece-B = Zieht beliebig weit auf jeder der sechs Höhen, bis etwas im Weg steht. Er wird zum Drachenpferd befördert.
game-trishogi-piece-G = Zieht auf jedes angrenzende Feld vor oder neben ihm oder auf das direkt hinter ihm: acht Felder, oder zehn, wenn seines nach hinten zeigt. Sind dazu zwei Schritte auf einer Bahn nötig, muss das Feld dazwischen leer sein.

    Befördert ziehen Silbergeneral, Springer, Lanze und Bauer wie ein Goldgeneral.
game-trishogi-piece-S = Macht einen Schritt auf einer Höhe, oder zwei über ein leeres Feld auf einer der beiden Bahnen, die nach vorn führen.
game-trishogi-piece-N = Springt zwei Reihen vor und eine Linie zur Seite, über alles hinweg. Er zieht nie zurück.
game-trishogi-piece-L = Zieht auf ihrer Linie geradeaus, bis etwas im Weg steht. Sie zieht nie zurück.
game-trishogi-piece-P = Macht einen Schritt geradeaus und schlägt ebenso. Er hat keinen Doppelschritt.
game-trishogi-piece-D = Ein beförderter Turm. Er zieht wie **Turm oder König**.
game-trishogi-piece-H = Ein beförderter Läufer. Es zieht wie **Läufer oder König**.
game-trishogi-ruling-1 = Jede Grundreihe hat fünf Felder, die auf ihren Besitzer zeigen, wie auf Dekles anderen Brettern. Armeen und Zonen sind wie im Shogi drei Reihen tief, obwohl das Brett eine Reihe länger ist.
game-trishogi-ruling-2 = Der König springt nicht: Bei zwei Schritten muss das Feld dazwischen leer sein, wie in Tri-Chess.
game-trishogi-ruling-3 = Vom Goldgeneral sind nur acht oder zehn Züge überliefert. Die Nachbarfelder vorn und seitlich samt dem direkt dahinter ergeben genau diese Zahlen.
game-trishogi-ruling-4 = Vom Silbergeneral sind nur acht Züge überliefert. Er hat die Läuferschritte und die vorderen Bahnzüge des Königs, wie in Dekles Hexshogi und Masonic Shogi. Auch anderes ergäbe acht, daher ist dies die unsicherste Gangart.
game-trishogi-ruling-5 = Der Springer hat die zwei vordersten Sprünge aus Tri-Chess zu dritt, und der Bauer zieht wie in Dekles anderen Spielen. Dekles eigene Worte dazu lagen nicht vor.
game-trishogi-ruling-6 = Die Linie, auf der kein zweiter Bauer eingesetzt werden darf, ist die, auf der ein Bauer läuft, keine schräge Bahn.
game-trishogi-ruling-7 = Überliefert ist nur, dass die Shogi-Regeln gelten. Deren Enden treten hier von selbst ein, und das Limit von je 250 Zügen stammt von uns, damit auch eine Partie über Wochen sicher endet. Im Shogi wird eine Impasse vereinbart oder erklärt und ein Remis neu gespielt.
game-jester-title = Jester's Game
game-jester-summary = Schach zu dritt, das erste Matt gewinnt
game-jester-about = Jester's Game (2004) ist Schach zu dritt auf 100 Dreiecken. **Setze als Erster einen der Gegner matt**: Das erste Matt beendet die Partie.

    Gelb, Rot und Blau ziehen reihum je eine Figur. Eine Figur schlägt, indem sie auf das Feld einer Figur eines der beiden Gegner zieht, doch ein König wird nie geschlagen. Jede Partei hat neun Bauern und einen Narren, der nur blockiert.
game-jester-promotion = Ein Bauer, der die Grundreihe eines Gegners erreicht, muss in eine andere Figur umgewandelt werden. Schlägt er dort einen Narren, ist er einfach fort.
game-jester-castling = Der König zieht zwei Felder auf seiner Reihe: `O-O` auf der Seite des Narren, `O-O-O` auf der der Dame.
game-jester-piece-K = Zieht auf jedes der zwölf Felder, die seines an einer Kante oder Ecke berühren. Nichts versperrt ihm den Weg, aber er betritt nie ein angegriffenes Feld.
game-jester-piece-Q = Zieht wie Turm oder Läufer: insgesamt zwölf Richtungen.
game-jester-piece-R = Zieht in sechs Richtungen geradeaus, abwechselnd durch Kanten und Ecken, bis etwas im Weg steht. Die Feldfarbe wechselt mit jedem Schritt.
game-jester-piece-B = Zieht in sechs Richtungen, von Ecke zu Ecke über Felder seiner Farbe. Nur eine Figur auf einem dieser Felder hält ihn auf.
game-jester-piece-N = Springt über alles hinweg. Gehe zwei Turmschritte in eine Richtung und dann einen Schritt über eine Kante nach links oder rechts. Das ergibt zwölf Felder, und keines berührt seines.
game-jester-piece-J = Zieht wie Dame oder Springer, aber **nur auf leere Felder**. Er schlägt nie, greift nichts an und bietet kein Schach. Er ist dazu da, im Weg zu stehen, denn er ist schwer zu schlagen.
game-jester-piece-P = Macht einen Turmschritt in eine der **drei Vorwärtsrichtungen**, auf ein leeres Feld. Im ersten Zug darf er zwei in dieselbe Richtung machen, wenn beide Felder leer sind. Er schlägt mit einem Läuferschritt nach links oder rechts vorn.

    Auf den Reihen 4 bis 8, von seiner Seite aus gezählt, schlägt er mit einem Läuferschritt auch **seitwärts**, wie der obere Bauer zeigt.
game-jester-page-1-title = Einen Narren schlagen
game-jester-page-1 = Ein Narr kann nur geschlagen werden, solange **beide** Gegner seines Besitzers ihn angreifen. Der Angriff eines Königs zählt.

    Die Figur, die ihn schlägt, **verlässt ebenfalls das Brett**, ein König kann es also nicht. Hier darf der gelbe Turm den roten Narren schlagen, weil auch der blaue Läufer ihn angreift.
game-jester-page-2-title = Schachgebote zu dritt
game-jester-page-2 = Du darfst deinen König nie angegriffen lassen. Ebenso wenig darfst du **einen Angriff des nächsten Spielers auf den König des dritten öffnen**, denn dieser käme nicht mehr zum Antworten. Das gilt selbst dann, wenn es dein einziger Weg aus dem Schach ist.

    Nach jedem Zug werden beide Gegner geprüft, als wären sie am Zug. Wer im Schach steht und keinen erlaubten Zug hat, ist **sofort matt**: Niemand kann zu Hilfe kommen.

    Es gewinnt, wer gezogen hat, mit einer Ausnahme. Ist nur ein König matt, stand er schon im Schach und greift der Ziehende ihn nicht an, gewinnt der Gegner, der das Schach gab.

    Hier schirmt der gelbe Narr den blauen König gegen den roten Turm ab, und Rot zieht als Nächstes. Der Narr muss also auf dieser Geraden bleiben.
game-jester-ruling-1 = Der Umriss des Bretts ist aus Beschreibungen und ihren Felderzahlen rekonstruiert.
game-jester-ruling-2 = Die Reihenfolge der inneren Figuren und die Länge der Rochade sind nicht überliefert. Es gilt, was hier gezeigt wird.
game-jester-ruling-3 = „Geradeaus“ heißt für einen Bauern jede seiner drei Vorwärtsrichtungen. So bleibt, wie beschrieben, genau ein Feld, das er nur schlagend verlassen kann. Seitwärts schlägt er auf den Startreihen gegnerischer Bauern.
game-jester-ruling-4 = Was einen Narren schlägt, geht mit ihm. Ein König kann also keinen schlagen, und ein Bauer wird dabei nicht umgewandelt.
game-jester-ruling-5 = Das Verbot, den dritten König dem nächsten Spieler auszusetzen, ist für Züge aus dem Schach beschrieben. Hier gilt es immer, wie sein Grund auch.
game-jester-ruling-6 = Ein Matt gehört dem, der gezogen hat, außer es beruht nur auf einem Schach, das der andere Gegner schon gegeben hatte.
game-jester-ruling-7 = Die zehn Züge, die einem einsamen König bleiben, sind zehn Runden und gelten mit wie ohne Narren.
game-noris-title = Noris-Schach
game-noris-summary = der Vorläufer von Jester's Game
game-noris-about = Noris-Schach (1974), der Vorläufer von Jester's Game, ist Schach zu dritt auf 106 Dreiecken. **Setze als Erster einen der Gegner matt**: Das erste Matt beendet die Partie.

    Gelb, Rot und Blau ziehen reihum je eine Figur. Eine Figur schlägt, indem sie auf das Feld einer Figur eines der beiden Gegner zieht, doch ein König wird nie geschlagen. Jede Partei hat neun Bauern und einen Narren, der nur blockiert.
game-noris-piece-P = Macht einen Turmschritt in eine der **drei Vorwärtsrichtungen**, auf ein leeres Feld. Im ersten Zug darf er zwei in dieselbe Richtung machen, wenn beide Felder leer sind. Er schlägt mit einem Läuferschritt nach links oder rechts vorn.

    Auf den Reihen 5 bis 9, von seiner Seite aus gezählt, schlägt er mit einem Läuferschritt auch **seitwärts**, wie der obere Bauer zeigt.
game-noris-ruling-1 = Das Brett ist das des Patents (US 3,963,242), die Regeln sind die von Jester's Game. Es hat 106 Felder, obwohl eine Beschreibung es das kleinere der beiden nennt.
game-khatt-title = Khatt
game-khatt-summary = das Schach von Ramath
game-khatt-about = Khatt ist das Schach der erfundenen Welt Ramath, hier auf 64 Feldern. **Setze den gegnerischen Erzmagos matt**, also den König: Greife ihn so an, dass ihm kein Ausweg bleibt.

    Weiß beginnt, dann wird abwechselnd je eine Figur gezogen. Eine Figur schlägt, indem sie auf das Feld einer gegnerischen zieht.

    Falls du Schach kennst: Die Figuren heißen anders, König und Dame haben die Plätze getauscht, und es gibt weder Rochade noch en passant noch Umwandlung.
game-khatt-piece-K = Kurz **AM**: der König des Schachs. Zieht auf eines der acht Nachbarfelder, aber nie auf ein angegriffenes.
game-khatt-piece-Q = Kurz **AMai**: die Dame des Schachs. Zieht beliebig weit auf einer Reihe, Linie oder Diagonale, bis etwas im Weg steht.

    Sie beginnt auf ihrer eigenen Farbe, deshalb ist 1A ein helles Feld.
game-khatt-piece-R = Kurz **M**: der Turm des Schachs. Zieht beliebig weit auf einer Reihe oder Linie, bis etwas im Weg steht.
game-khatt-piece-B = Kurz **SL**: der Läufer des Schachs. Zieht beliebig weit auf einer Diagonale, bis etwas im Weg steht. Er wechselt nie die Feldfarbe.
game-khatt-piece-N = Kurz **W**: der Springer des Schachs. Springt zwei Felder geradeaus und eines zur Seite, über alles hinweg.
game-khatt-piece-P = Kurz **P**: der Bauer des Schachs. Zieht ein Feld vorwärts, auf ein leeres Feld. Im ersten Zug darf er zwei gehen, wenn beide leer sind. Er schlägt ein Feld schräg vorwärts. Auf der letzten Reihe bleibt er ein Pendragon und zieht nicht mehr.
game-khatt-page-1-title = Wie ein Zug notiert wird
game-khatt-page-1 = Die Notation sagt, woher, wer und wohin: `4B AM-P 4D`.

    Jede Figur heißt nach der Linie, auf der sie begann, und behält diesen Namen die ganze Partie. Von Linie 1 bis 8 lautet die Grundreihe `AM-M`, `AM-W`, `AM-SL`, `AM`, `AMai`, `AMai-SL`, `AMai-W` und `AMai-M`. Ein Pendragon trägt den Namen der Figur hinter ihm, gefolgt von `-P`: `AM-W-P` begann auf Linie 2.
game-khatt-ruling-1 = Die Beschreibung nennt sowohl 48 Felder als auch acht Reihen, also gibt es zwei Spiele: Khatt hat die Reihen A bis H, Khatt auf 48 Feldern die Reihen A bis F.
game-khatt-ruling-2 = Rochade, en passant und Umwandlung sind nicht beschrieben, also gibt es sie nicht. Ein Pendragon, der die letzte Reihe erreicht, bleibt dort stehen.
game-khatt-ruling-3 = Patt ist Remis.
game-khatt-48-title = Khatt auf 48 Feldern
game-khatt-48-summary = Khatt im Nahkampf
game-khatt-48-about = Khatt ist das Schach der erfundenen Welt Ramath, hier auf 48 Feldern. **Setze den gegnerischen Erzmagos matt**, also den König: Greife ihn so an, dass ihm kein Ausweg bleibt.

    Weiß beginnt, dann wird abwechselnd je eine Figur gezogen. Eine Figur schlägt, indem sie auf das Feld einer gegnerischen zieht.

    Falls du Schach kennst: Die Figuren heißen anders, König und Dame haben die Plätze getauscht, und es gibt weder Rochade noch en passant noch Umwandlung.
game-chess-title = Schach
game-chess-summary = das altbekannte
game-chess-about = **Setze den gegnerischen König matt**: Greife ihn so an, dass ihm kein Ausweg bleibt.

    Weiß beginnt, dann wird abwechselnd je eine Figur gezogen. Eine Figur schlägt, indem sie auf das Feld einer gegnerischen zieht. Die geschlagene verlässt das Brett. Es gelten die FIDE-Regeln, nur muss ein Remis nicht beantragt werden.
game-chess-castling = Der König zieht zwei Felder auf den Turm zu: `O-O` am Königsflügel, `O-O-O` am Damenflügel.
game-chess-piece-K = Zieht auf eines der acht Nachbarfelder, aber nie auf ein angegriffenes.
game-chess-piece-Q = Zieht beliebig weit auf einer Reihe, Linie oder Diagonale, bis etwas im Weg steht.
game-chess-piece-R = Zieht beliebig weit auf einer Reihe oder Linie, bis etwas im Weg steht.
game-chess-piece-B = Zieht beliebig weit auf einer Diagonale, bis etwas im Weg steht. Er wechselt nie die Feldfarbe.
game-chess-piece-N = Springt zwei Felder geradeaus und eines zur Seite, über alles hinweg.
game-chess-piece-P = Zieht ein Feld vorwärts, auf ein leeres Feld. Im ersten Zug darf er zwei gehen, wenn beide leer sind. Er schlägt ein Feld schräg vorwärts.
game-capablanca-title = Capablanca-Schach
game-capablanca-summary = Schach auf 80 Feldern, mit zwei weiteren Figuren
game-losalamos-title = Los-Alamos-Schach
game-losalamos-summary = Schach auf 36 Feldern, ohne Läufer
game-gardner-title = Gardners Minischach
game-gardner-summary = von jeder Figur eine, auf 25 Feldern
game-crazyhouse-title = Crazyhouse
game-crazyhouse-summary = Schach, in dem geschlagene Figuren die Seite wechseln
game-minishogi-title = Minishogi
game-minishogi-summary = Shogi auf 25 Feldern
game-minishogi-ruling-1 = Eine vierfache Wiederholung ist hier Remis. Nach den üblichen Regeln verlöre Sente.
game-shogi-title = Shogi
game-shogi-summary = das Schach Japans
game-glinski-title = Glińskis Schach
game-glinski-summary = Schach auf 91 Sechsecken
game-glinski-about = Schach auf Sechsecken, von 1936. **Setze den gegnerischen König matt.**

    Weiß beginnt, dann wird abwechselnd je eine Figur gezogen. Jede Partei hat neun Bauern und drei Läufer: einen für jede Farbe des Bretts. Eine Rochade gibt es nicht.
game-glinski-piece-K = Macht einen Schritt wie Turm oder Läufer, was zwölf Felder ergibt, aber nie auf ein angegriffenes.
game-glinski-piece-R = Zieht beliebig weit durch eine der sechs **Kanten** eines Feldes, bis etwas im Weg steht.
game-glinski-piece-B = Zieht beliebig weit durch eine der sechs **Ecken** eines Feldes, über Felder seiner Farbe. Nur eine Figur auf einem davon hält ihn auf: Zwischen allen anderen zieht er hindurch.
game-glinski-piece-N = Springt über alles hinweg: zwei Turmschritte geradeaus und dann einen, der nach links oder rechts abknickt. Das ergibt zwölf Felder.
game-glinski-piece-P = Zieht auf seiner Linie ein Feld vorwärts, auf ein leeres Feld. Er schlägt durch eine seiner beiden vorderen **schrägen Kanten**.

    Von jedem Feld, auf dem ein Bauer seiner Partei beginnt, darf er zwei gehen, wenn beide leer sind, auch wenn er durch Schlagen dorthin kam.
game-glinski-promotion = Ein Bauer, der das letzte Feld einer Linie erreicht, muss zu einer anderen Figur werden.
game-glinski-ruling-1 = Patt ist Remis. Gliński gab dem, der patt setzt, drei Viertel des Punktes.
game-mccooey-title = McCooeys Schach
game-mccooey-summary = Schach auf Sechsecken, dessen Bauern wie Läufer schlagen
game-trefoil-title = Kleeblatt
game-trefoil-summary = Schach zu dritt auf 127 Sechsecken
game-trefoil-about = Schach zu dritt, mit einer Partei in jeder zweiten Ecke. **Behalte als Letzter einen König.** Wer matt gesetzt wird, scheidet aus, und wer matt gesetzt hat, übernimmt diese Figuren. Das Spiel stammt von Oddboard und zeigt, was eine Spieldatei kann.
game-chess960-title = Schach960
game-chess960-summary = Schach aus einer von 960 Aufstellungen
game-kingofthehill-title = König des Hügels
game-kingofthehill-summary = Schach, in dem auch ein König im Zentrum gewinnt
game-3check-title = Dreischach
game-3check-summary = Schach, in dem das dritte Schachgebot gewinnt
game-antichess-title = Räuberschach
game-antichess-summary = du musst schlagen und gewinnst, wenn du alles verlierst
game-horde-title = Horde
game-horde-summary = 36 Bauern ohne König gegen ein ganzes Heer
game-racingkings-title = Königsrennen
game-racingkings-summary = ein Rennen zur letzten Reihe, ohne jedes Schachgebot
game-shatranj-title = Schatrandsch
game-shatranj-summary = Schach, wie es vor tausend Jahren gespielt wurde
game-chigorin-title = Tschigorin-Schach
game-chigorin-summary = weiße Springer gegen schwarze Läufer
game-pocketknight-title = Taschenspringer
game-pocketknight-summary = Schach mit je einem weiteren Springer zum Einsetzen
game-diamond-title = Rautenschach
game-diamond-summary = Tri-Chess von Ecke zu Ecke, auf 72 Dreiecken
game-diamond-about = Tri-Chess auf einer Raute, mit je einer Armee in den spitzen Ecken. **Setze den gegnerischen König matt.** Dieses Spiel stammt von Oddboard und zeigt, was eine Spieldatei kann.
game-rectangle-title = Rechteckschach
game-rectangle-summary = Tri-Chess auf acht Reihen zu neun Dreiecken
game-rectangle-about = Tri-Chess auf einem Rechteck aus 72 Dreiecken. **Setze den gegnerischen König matt.** Dieses Spiel stammt von Oddboard und zeigt, was eine Spieldatei kann.
