"""Links: shout a word that has every characteristic on certain cards, and let the group judge it.

Each part imports only parts below it:

    modes/          a folder for each mode, with its own model, rules and bot
    rules/, bots/   the rules that the modes share, and what their bots share
    model/          the options, commands, events, state and view that the modes share
    referee/        advice on English and Italian words
    decks/          the built-in decks, and reading an uploaded one
    cards, words    what a card is, and what a word's spelling tells
"""
