FROM python:3.12-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 MATADOR_DATA=/data

COPY requirements.txt /src/
RUN pip install --no-deps --requirement /src/requirements.txt

COPY . /src
RUN pip install --no-deps /src \
    && rm -r /src \
    && useradd --system --uid 10001 --home-dir /data --create-home matador

USER matador
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["matador", "serve", "--host", "0.0.0.0"]
