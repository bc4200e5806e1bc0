"""Views of the rules on a corpus: a concordance, the effect of a change, and a community's own words."""
