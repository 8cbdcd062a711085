"""The operator's view of every league. It writes through the same services as everything else."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from league.admin import competitions, history, setup  # noqa: F401 (importing them registers them)

admin.site.site_header = admin.site.site_title = _("Matador admin")
admin.site.index_title = _("Every league on this install")
