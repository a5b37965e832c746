"""The bot in the test's own thread: the real webhook and the real job, with a list in place of the queue."""

from contextlib import suppress

from msgspec.structs import replace

from bot.github.api import Server
from bot.github.app.auth import App
from bot.github.errors import Gone
from bot.service.runner import Runner
from bot.service.webhook import create_app
from bot.store.records import Store
from bot.store.tables import Record


class Bot:
    def __init__(self, github, store=None):
        self.github = github
        self.store = store or Store.in_memory()
        self.queue = []
        self.app = App(Server(github.url), str(github.app_id), github.private_key)
        self.runner = Runner(self.app, self.store, clock=github.now)
        self.client = create_app(github.webhook_secret, self.queue.append).test_client()

    def catch_up(self):
        """Handle every pending delivery, and those that handling them causes."""
        while deliveries := self.github.webhooks.take():
            self.handle(*deliveries)

    def handle(self, *deliveries):
        for delivery in deliveries:
            response = self.client.post("/webhook", data=delivery.body, headers=delivery.headers)
            assert response.status_code in (200, 202)
            if response.status_code == 202:  # the stand-in's clock may not be ours
                self.queue[-1] = replace(self.queue[-1], received_at=delivery.delivered_at.timestamp())
            self.work()

    def work(self):
        """A job that raises stays queued, so a test can mend the fault and call this again."""
        while self.queue:
            with suppress(Gone):
                self.queue += self.runner.run(self.queue[0])
            self.queue.pop(0)

    def lose_database(self):
        with self.store.engine.begin() as connection:
            for table in Record.metadata.sorted_tables:
                connection.execute(table.delete())

    def redeliver_everything(self, *, wipe=False):
        """Returns how many writes that caused."""
        self.catch_up()
        if wipe:
            self.lose_database()
        self.github.reset_calls()
        self.handle(*self.github.deliveries)
        return self.github.writes
