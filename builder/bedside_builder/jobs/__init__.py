"""A build in three idempotent steps, run by Celery workers or in process."""
