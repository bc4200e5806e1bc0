"""The feature groups of a linear model. Each is rebuilt from the settings that the model stores."""
