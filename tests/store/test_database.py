import time

import pytest
from alembic import command

from bot.settings.problem_messages import SetupError
from bot.store.database import TRUSTED_SECONDS, open_database
from bot.store.migrations import VERSION_TABLE, alembic_config
from bot.store.records import Store
from bot.store.tables import Checkpoint


def test_a_read_only_database_is_refused_at_once(tmp_path):
    open_database(f"sqlite:///{tmp_path}/queue").dispose()
    with pytest.raises(SetupError, match="readonly database"):
        open_database(f"sqlite:///file:{tmp_path}/queue?mode=ro&uri=true")


def test_the_migrations_give_the_declared_tables(engine):
    """If this fails, run `python -m scripts.add_migration`; two migrations with one number need new numbers."""
    with engine.begin() as connection:
        command.check(alembic_config(connection))


def test_a_database_of_a_newer_release_is_refused(engine, database_url):
    with engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer release"):
        open_database(database_url)


def test_a_connection_that_the_server_has_closed_is_replaced(postgres):
    engine = open_database(postgres.new_database())
    postgres.crash()
    postgres.start()
    time.sleep(TRUSTED_SECONDS)
    assert Store(engine).get(Checkpoint, "redeliver") is None
    engine.dispose()
