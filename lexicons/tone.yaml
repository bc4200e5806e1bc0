# Words for tone policing. Model-written.
version: 1
you: [you]
speech_verb: [put, ask, asked, say, said]
filler: [more, a bit more]
civil_manner: [politely, nicely]
