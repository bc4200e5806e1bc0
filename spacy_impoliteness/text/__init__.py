"""From raw text to normal words and sentences, with offsets into the original."""
