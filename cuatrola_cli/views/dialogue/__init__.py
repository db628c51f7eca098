"""The dialogues that settle a dispute. `terminal` and `web` only show them.

A dialogue is a generator. It yields each question and is sent the answer, and between questions
it yields passages to show. `questions.py` has the kinds of question, and `conversation.py` runs a
dialogue one answer at a time.
"""
