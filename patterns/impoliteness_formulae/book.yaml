version: 1
span: match
guards: [quotation, negation, reported_speech, addressee, self_directed, hypothetical, mention, denial, fondness,
  no_target]
labels:
  INSULT: {colour: "#f9c0bb", description: "Puts down the addressee."}
  THIRD_PERSON_INSULT: {colour: "#f3d3cf", description: "Calls anyone else names.",
    yields_to: [INSULT, UNPALATABLE_QUESTION, POINTED_CRITICISM]}
  POINTED_CRITICISM: {colour: "#fbd5ae", description: "Gives a blunt, strongly negative verdict on what the addressee said or made."}
  UNPALATABLE_QUESTION: {colour: "#fae7a5", description: "Asks a question to antagonise, not to learn."}
  CONDESCENSION: {colour: "#f5c9e4", description: "Talks down, as to a child."}
  MESSAGE_ENFORCER: {colour: "#e9dcc0", description: "Forces the message home with a preface or a tag."}
  DISMISSAL: {colour: "#f0c7a9", description: "Sends the addressee away or brushes them off."}
  SILENCER: {colour: "#e8c4ef", description: "Tells the addressee to stop talking."}
  THREAT: {colour: "#f5a8a8", description: "Promises harm or a penalty."}
  NEGATIVE_EXPRESSIVE: {colour: "#f7b6cb", description: "Curses the addressee or wishes them ill."}
