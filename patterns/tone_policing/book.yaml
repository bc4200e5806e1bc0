version: 1
span: match
guards: [quotation, negation, reported_speech, addressee, goodwill, house_rule]
labels:
  CRITICAL_STATEMENT: {colour: "#c5d9f7", description: "States that the addressee or their message is angry, whiny or the like."}
  SUGGESTION: {colour: "#c9ecf2", description: "Suggests a nicer delivery, or makes a hearing depend on one."}
  RHETORICAL_QUESTION: {colour: "#d9d0f7", description: "Asks why, or whether, the addressee is so emotional."}
  DIRECTIVE: {colour: "#b7e3dc", description: "Orders the addressee to change their manner."}
  SELF_CENTERING: {colour: "#dfe6b9", description: "Makes the writer's own reaction to the tone the subject."}
