import gc
import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matador.settings")

application = get_wsgi_application()

# Load every view now, so that no visitor waits for that, and spare the collector from looking at them again.
reverse("home")
gc.freeze()

if not settings.REDIS_URL:
    from league import threads

    threads.start()
