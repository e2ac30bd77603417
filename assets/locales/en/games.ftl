## The words of the games in assets/games, whose files hold the English. An id names the game and the part.
## A text that several games share is named after the first of them. A title has 40 characters at most, and a summary 58.
