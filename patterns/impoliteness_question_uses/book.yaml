version: 1
span: sentence
guards: [quotation]
labels:
  RHETORICAL: {colour: "#d9d2f2", description: "Makes a point instead of seeking an answer."}
  HYPOTHETICAL: {colour: "#cfe8e4", description: "Asks about an imagined situation."}
