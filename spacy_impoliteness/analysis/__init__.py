"""From readings to plain results. The spaCy components and the table rows both hand these over."""
