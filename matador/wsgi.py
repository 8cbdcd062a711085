import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matador.settings")

application = get_wsgi_application()

if not settings.REDIS_URL:
    from league import threads

    threads.start()
