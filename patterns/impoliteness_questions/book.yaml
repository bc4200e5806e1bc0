version: 1
span: sentence
guards: [quotation]
labels:
  WH: {colour: "#e4e7ec", description: "Opens with a question word."}
  YES_NO: {colour: "#e4e7ec", description: "Opens with an auxiliary verb."}
  TAG: {colour: "#e4e7ec", description: "A statement with a question tag."}
  ALTERNATIVE: {colour: "#e4e7ec", description: "Offers a choice with “or”."}
  DECLARATIVE: {colour: "#e4e7ec", description: "A statement's word order, asked as a question."}
  FRAGMENT: {colour: "#e4e7ec", description: "Has no full clause."}
