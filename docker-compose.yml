# Put MATADOR_URL, SECRET_KEY and POSTGRES_PASSWORD in a file called .env: see docs/operator.md.
# There, put any value that has a $ in single quotes. For HTTPS, add COMPOSE_PROFILES=https.

x-matador: &matador
  build: .
  restart: unless-stopped
  init: true
  environment:
    MATADOR_URL: ${MATADOR_URL:?Set MATADOR_URL to the address of the site}
    SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY to 50 or more random characters}
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    DATABASE_URL: postgres://matador@postgres/matador
    REDIS_URL: redis://redis:6379/0
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    MATADOR_RATE_LIMIT: ${MATADOR_RATE_LIMIT:-}
    MATADOR_WEBHOOK_HOSTS: ${MATADOR_WEBHOOK_HOSTS:-}
    MATADOR_BACKUPS_KEPT: ${MATADOR_BACKUPS_KEPT:-}
    MATADOR_BACKUP_HOUR: ${MATADOR_BACKUP_HOUR:-}
  volumes:
    - data:/data
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-worker-check: &worker-check
  test: ["CMD-SHELL", "celery -A matador.celery inspect ping --destination celery@$$HOSTNAME --timeout 10"]
  interval: 60s
  timeout: 30s
  start_period: 30s

services:
  migrate:
    <<: *matador
    command: matador migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *matador
    # Enough threads that cards which wait behind their league's import leave some for readers.
    command: gunicorn matador.wsgi --bind 0.0.0.0:8000 --workers 2 --threads 12
    ports:
      - ${MATADOR_BIND:-127.0.0.1:8000}:8000
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=8)"]
      interval: 30s
      timeout: 10s
      start_period: 30s

  # Each kind of work has its own worker, so that a schedule or a slow mail server never holds up a table.
  worker:
    <<: *matador
    command: celery -A matador.celery worker --queues tables --concurrency 2
    healthcheck: *worker-check

  jobs:
    <<: *matador
    command: celery -A matador.celery worker --queues long --concurrency 2 --max-memory-per-child 400000
    healthcheck: *worker-check

  chores:
    <<: *matador
    command: celery -A matador.celery worker --queues chores,mail,webhooks --concurrency 3 --max-memory-per-child 400000
    healthcheck: *worker-check

  beat:
    <<: *matador
    command: celery -A matador.celery beat
    healthcheck:
      test: ["CMD-SHELL", "find /data -maxdepth 1 -name 'beat*' -mmin -5 | grep -q ."]
      interval: 60s
      start_period: 30s

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    # Caddy would take a slash at the end of the address to mean the front page alone.
    command: sh -c 'MATADOR_URL=$${MATADOR_URL%/} exec caddy run --config /etc/caddy/Caddyfile'
    environment:
      MATADOR_URL: ${MATADOR_URL:?Set MATADOR_URL to the address of the site}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on:
      - web
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "80"]
      interval: 30s

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: matador
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "matador"]
      interval: 5s
      retries: 12

  # Only a messenger: the database knows what work is due, so Redis keeps nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save "" --appendonly no
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      retries: 12

volumes:
  caddy:
  data:
  postgres:
