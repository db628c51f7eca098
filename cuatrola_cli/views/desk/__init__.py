"""What the organiser's desk says, and the sheet of results that it gives."""
