version: 1
rules:
  - id: formulae.silencer.shut_up
    label: SILENCER
    description: Orders the addressee to stop talking.
    phrase: ^ $interjection* [shut (the (fuck | hell))? up]
    match: ["Oh just **[shut** up]."]
    no_match: [The shop was shut up for the winter.]
