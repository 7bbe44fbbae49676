"""Alembic runs this file for every owner; `Schema` hands it the connection."""

from alembic import context

context.configure(**context.config.attributes, render_as_batch=True, transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
