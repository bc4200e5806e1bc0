"""The networks behind `impoliteness_spans`, which give each word a logit for each label."""
