"""The maintainers' inbox: one issue that lists drafts, threads that need a person, and how often the replies helped.

Each look at a thread leaves an entry (`summary`). The entries add up to an overview, which becomes the issue's text
(`issue_body`). A ticked box asks for another look at its thread (`ticks`), on which the bot acts (`approval`).
"""
