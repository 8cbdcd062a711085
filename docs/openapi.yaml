openapi: 3.0.3
info:
  title: Matador
  version: '1'
  description: |
    A dominoes league's teams, fixtures, results and tables. A public league is read with no token, from any site.

    1. **Find the league.** `GET /api/v1/leagues/` gives each one's `slug`, which begins its other routes.
    2. **Draw a club's page.** Take its `id` from `clubs/`. Then `clubs/{id}/summary/` has the whole page.
    3. **Keep it fresh.** Ask for `feed/?after=` the summary's `feed_after`, and read the summary again when
       there is anything new. Or have a secretary add a webhook.
    4. **Go deeper.** `fixtures/?club=3&upcoming=true` lists the next matches, and
       `competitions/{id}/standings/` is a whole table.
    5. **Send a result.** `PUT fixtures/{id}/result/`, with the `revision` that you last saw.

    A route with a padlock needs a token, which a secretary makes under **Settings**: press **Authorize** and
    paste it. In a private league every route needs one. Lists are paged, times are in UTC, and every error has
    the same shape.
paths:
  /api/v1/:
    get:
      operationId: start_retrieve
      description: The addresses of the routes that belong to no league.
      tags:
      - league
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Root'
          description: ''
      summary: Find the other routes
  /api/v1/leagues/:
    get:
      operationId: leagues_list
      description: Every public league on this site, by name.
      parameters:
      - in: query
        name: name
        schema:
          type: string
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - league
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedListedLeagueList'
          description: ''
      summary: List the public leagues
  /api/v1/leagues/{slug}/:
    get:
      operationId: league_retrieve
      description: The league itself.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - league
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
      summary: Read the league
    put:
      operationId: league_update
      description: The league itself.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - league
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
      summary: Replace the league
    patch:
      operationId: league_partial_update
      description: The league itself.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - league
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLeagueRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: ''
      summary: Change the league
  /api/v1/leagues/{slug}/adjustments/:
    get:
      operationId: adjustments_list
      description: Points on or off an entry, or its place among level teams after
        a play-off.
      parameters:
      - in: query
        name: competition
        schema:
          type: integer
      - in: query
        name: entry
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - adjustments
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedAdjustmentList'
          description: ''
      summary: List adjustments
    post:
      operationId: adjustments_create
      description: Points on or off an entry, or its place among level teams after
        a play-off.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - adjustments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdjustmentRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
      summary: Add an adjustment
  /api/v1/leagues/{slug}/adjustments/{id}/:
    get:
      operationId: adjustments_retrieve
      description: Points on or off an entry, or its place among level teams after
        a play-off.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - adjustments
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Adjustment'
          description: ''
      summary: Read an adjustment
    delete:
      operationId: adjustments_destroy
      description: Points on or off an entry, or its place among level teams after
        a play-off.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - adjustments
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove an adjustment
  /api/v1/leagues/{slug}/averages/pairs/:
    get:
      operationId: averages_pairs_retrieve
      description: By the share of games won. Walkovers, conceded games and void matches
        are left out.
      parameters:
      - in: query
        name: club
        schema:
          type: integer
        description: Games played for any of its teams.
      - in: query
        name: competition
        schema:
          type: integer
      - in: query
        name: friendlies
        schema:
          type: boolean
          default: false
        description: Friendlies, in place of a season's games.
      - in: query
        name: kind
        schema:
          enum:
          - singles
          - pairs
          - triples
          type: string
          x-spec-enum-id: b4c8a9f41ed4d664
          minLength: 1
        description: |-
          Only games of that kind.

          * `singles` - singles
          * `pairs` - pairs
          * `triples` - triples
      - in: query
        name: minimum
        schema:
          type: integer
          minimum: 0
        description: Games. By default a third of the most that anyone has played.
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
        description: By default the current one.
      - in: query
        name: section
        schema:
          type: string
          minLength: 1
        description: Only that section of the card, by name.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - averages
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Averages'
          description: ''
      summary: Rank the pairs
  /api/v1/leagues/{slug}/averages/players/:
    get:
      operationId: averages_players_retrieve
      description: By the share of games won. Walkovers, conceded games and void matches
        are left out.
      parameters:
      - in: query
        name: club
        schema:
          type: integer
        description: Games played for any of its teams.
      - in: query
        name: competition
        schema:
          type: integer
      - in: query
        name: friendlies
        schema:
          type: boolean
          default: false
        description: Friendlies, in place of a season's games.
      - in: query
        name: kind
        schema:
          enum:
          - singles
          - pairs
          - triples
          type: string
          x-spec-enum-id: b4c8a9f41ed4d664
          minLength: 1
        description: |-
          Only games of that kind.

          * `singles` - singles
          * `pairs` - pairs
          * `triples` - triples
      - in: query
        name: minimum
        schema:
          type: integer
          minimum: 0
        description: Games. By default a third of the most that anyone has played.
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
        description: By default the current one.
      - in: query
        name: section
        schema:
          type: string
          minLength: 1
        description: Only that section of the card, by name.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - averages
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Averages'
          description: ''
      summary: Rank the players
  /api/v1/leagues/{slug}/blocked-dates/:
    get:
      operationId: blocked_dates_list
      description: Nights when a club cannot host or a team cannot play. With neither,
        a blank date.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - blocked-dates
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBlockedDateList'
          description: ''
      summary: List blocked dates
    post:
      operationId: blocked_dates_create
      description: Nights when a club cannot host or a team cannot play. With neither,
        a blank date.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - blocked-dates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlockedDateRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedDate'
          description: ''
      summary: Add a blocked date
  /api/v1/leagues/{slug}/blocked-dates/{id}/:
    get:
      operationId: blocked_dates_retrieve
      description: Nights when a club cannot host or a team cannot play. With neither,
        a blank date.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - blocked-dates
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedDate'
          description: ''
      summary: Read a blocked date
    put:
      operationId: blocked_dates_update
      description: Nights when a club cannot host or a team cannot play. With neither,
        a blank date.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - blocked-dates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BlockedDateRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedDate'
          description: ''
      summary: Replace a blocked date
    patch:
      operationId: blocked_dates_partial_update
      description: Nights when a club cannot host or a team cannot play. With neither,
        a blank date.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - blocked-dates
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBlockedDateRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockedDate'
          description: ''
      summary: Change a blocked date
    delete:
      operationId: blocked_dates_destroy
      description: Nights when a club cannot host or a team cannot play. With neither,
        a blank date.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - blocked-dates
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a blocked date
  /api/v1/leagues/{slug}/changes/:
    get:
      operationId: changes_list
      description: The log of who changed what, newest first.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - changes
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedChangeList'
          description: ''
      summary: List the log
  /api/v1/leagues/{slug}/changes/{id}/:
    get:
      operationId: changes_retrieve
      description: The log of who changed what, newest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - changes
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Change'
          description: ''
      summary: Read a line of the log
  /api/v1/leagues/{slug}/changes/{id}/undo/:
    post:
      operationId: changes_undo_create
      description: |-
        Put back all that it changed. If any of that has changed since, the code is `overtaken`.

        An import is undone all the same, but for what has changed since.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - changes
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangeOrRehearsal'
          description: ''
      summary: Undo a change
  /api/v1/leagues/{slug}/clubs/:
    get:
      operationId: clubs_list
      description: Pubs and social clubs. Deleting one that anything rests on archives
        it.
      parameters:
      - in: query
        name: is_archived
        schema:
          type: boolean
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubList'
          description: ''
      summary: List the clubs
    post:
      operationId: clubs_create
      description: Pubs and social clubs. Deleting one that anything rests on archives
        it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
      summary: Add a club
  /api/v1/leagues/{slug}/clubs/{id}/:
    get:
      operationId: clubs_retrieve
      description: Pubs and social clubs. Deleting one that anything rests on archives
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
      summary: Read a club
    put:
      operationId: clubs_update
      description: Pubs and social clubs. Deleting one that anything rests on archives
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
      summary: Replace a club
    patch:
      operationId: clubs_partial_update
      description: Pubs and social clubs. Deleting one that anything rests on archives
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedClubRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Club'
          description: ''
      summary: Change a club
    delete:
      operationId: clubs_destroy
      description: Pubs and social clubs. Deleting one that anything rests on archives
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a club
  /api/v1/leagues/{slug}/clubs/{id}/fixtures.ics:
    get:
      operationId: clubs_fixtures.ics_retrieve
      description: The matches of the club's teams, at home and away, and any others
        that it hosts.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
      summary: Subscribe to a club's calendar
  /api/v1/leagues/{slug}/clubs/{id}/summary/:
    get:
      operationId: clubs_summary_retrieve
      description: |-
        This season's teams and their tables, the next matches, the latest results and the leading players.

        The matches are its teams', at home and away, and any others that it hosts.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - clubs
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSummary'
          description: ''
      summary: Read all of a club's page
  /api/v1/leagues/{slug}/competitions/:
    get:
      operationId: competitions_list
      description: Divisions and other competitions, each with its own card format,
        points scheme and tie-breaks.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCompetitionList'
          description: ''
      summary: List the competitions
    post:
      operationId: competitions_create
      description: Divisions and other competitions, each with its own card format,
        points scheme and tie-breaks.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompetitionRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
          description: ''
      summary: Add a competition
  /api/v1/leagues/{slug}/competitions/{competition}/{what}.{ending}:
    get:
      operationId: competition_download
      description: A list as a file. Contact details, fees, the log and a season's
        workbook need a secretary's token.
      parameters:
      - in: path
        name: competition
        schema:
          type: string
          pattern: ^[0-9]{1,18}$
        required: true
      - in: path
        name: ending
        schema:
          type: string
          pattern: ^csv|xlsx|zip$
        required: true
      - in: query
        name: section
        schema:
          type: string
          minLength: 1
        description: One section of the card, by name. Without it, the overall table.
      - in: query
        name: side
        schema:
          enum:
          - home
          - away
          type: string
          x-spec-enum-id: 050059d19a244da4
          minLength: 1
        description: |-
          Only each team's home or away matches.

          * `home` - Home
          * `away` - Away
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: what
        schema:
          type: string
          pattern: ^[a-z]+$
        required: true
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
          description: ''
      summary: Download a competition's table or fixtures
  /api/v1/leagues/{slug}/competitions/{id}/:
    get:
      operationId: competitions_retrieve
      description: Divisions and other competitions, each with its own card format,
        points scheme and tie-breaks.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
          description: ''
      summary: Read a competition
    put:
      operationId: competitions_update
      description: Divisions and other competitions, each with its own card format,
        points scheme and tie-breaks.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompetitionRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
          description: ''
      summary: Replace a competition
    patch:
      operationId: competitions_partial_update
      description: Divisions and other competitions, each with its own card format,
        points scheme and tie-breaks.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCompetitionRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
          description: ''
      summary: Change a competition
    delete:
      operationId: competitions_destroy
      description: Remove a division made by mistake, with its matches. Their results'
        history is kept.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rehearsal'
          description: ''
      summary: Remove a competition
  /api/v1/leagues/{slug}/competitions/{id}/fixtures.ics:
    get:
      operationId: competitions_fixtures.ics_retrieve
      description: Every match of the competition. One that is rearranged or postponed
        keeps its UID.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
      summary: Subscribe to a competition's calendar
  /api/v1/leagues/{slug}/competitions/{id}/merge/:
    post:
      operationId: competitions_merge_create
      description: Fold another division of the season into this one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DivisionMergeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionOrRehearsal'
          description: ''
      summary: Merge two divisions
  /api/v1/leagues/{slug}/competitions/{id}/positions/:
    get:
      operationId: competitions_positions_retrieve
      description: Each team's position after each week that has a result.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Positions'
          description: ''
      summary: Read the positions, week by week
  /api/v1/leagues/{slug}/competitions/{id}/standings/:
    get:
      operationId: competitions_standings_retrieve
      description: The table. It is `stale` from the moment of a change until it has
        been worked out again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: section
        schema:
          type: string
          minLength: 1
        description: One section of the card, by name. Without it, the overall table.
      - in: query
        name: side
        schema:
          enum:
          - home
          - away
          type: string
          x-spec-enum-id: 050059d19a244da4
          minLength: 1
        description: |-
          Only each team's home or away matches.

          * `home` - Home
          * `away` - Away
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              examples:
                ATable:
                  value:
                    stale: false
                    rows:
                    - position: 1
                      team:
                        id: 3
                        name: Red Cape
                      played: 2
                      won: 1
                      drawn: 1
                      lost: 0
                      for: 10.5
                      against: 7.5
                      points: 3
                      difference: 3
                      scored: 10.5
                      adjustment: 0
                      games_won: 10.5
                      games_lost: 7.5
                      form:
                      - drawn
                      - won
                      withdrawn: false
                      placed_by: points
                      lead: null
                  summary: A table
          description: ''
      summary: Read a table
  /api/v1/leagues/{slug}/competitions/{id}/standings/{week}/:
    get:
      operationId: competitions_standings_after_week
      description: The table as it stood after a week. A rearranged match counts from
        the week it was played in.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: week
        schema:
          type: integer
        required: true
      tags:
      - competitions
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableAfter'
          description: ''
      summary: Read a table as it was after a week
  /api/v1/leagues/{slug}/cups/:
    get:
      operationId: cups_list
      description: Knockouts, their groups, Swiss days and mixers. Their rules and
        tables are under `competitions`.
      parameters:
      - in: query
        name: group_of
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedCupList'
          description: ''
      summary: List the cups
    post:
      operationId: cups_create
      description: Knockouts, their groups, Swiss days and mixers. Their rules and
        tables are under `competitions`.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CupRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cup'
          description: ''
      summary: Add a cup
  /api/v1/leagues/{slug}/cups/{competition}/:
    get:
      operationId: cups_retrieve
      description: Knockouts, their groups, Swiss days and mixers. Their rules and
        tables are under `competitions`.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cup'
          description: ''
      summary: Read a cup
    put:
      operationId: cups_update
      description: Knockouts, their groups, Swiss days and mixers. Their rules and
        tables are under `competitions`.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CupRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cup'
          description: ''
      summary: Replace a cup
    patch:
      operationId: cups_partial_update
      description: Knockouts, their groups, Swiss days and mixers. Their rules and
        tables are under `competitions`.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedCupRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cup'
          description: ''
      summary: Change a cup
    delete:
      operationId: cups_destroy
      description: Knockouts, their groups, Swiss days and mixers. Their rules and
        tables are under `competitions`.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a cup
  /api/v1/leagues/{slug}/cups/{competition}/check-in/:
    post:
      operationId: cups_check_in_create
      description: Mark entrants as here, or as not here.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckInRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Check entrants in or out
  /api/v1/leagues/{slug}/cups/{competition}/clock/:
    post:
      operationId: cups_clock_create
      description: Start or stop the current round's clock.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Start or stop the clock
  /api/v1/leagues/{slug}/cups/{competition}/correct/:
    post:
      operationId: cups_correct_create
      description: Send a tie's result, and take away those of the later ties that
        it overtakes.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CorrectionRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Pairing'
          description: ''
      summary: Correct a tie that later ones rest on
  /api/v1/leagues/{slug}/cups/{competition}/draw/:
    post:
      operationId: cups_draw_create
      description: Draw a knockout's round. A seeded cup is drawn to its final at
        once.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Pairing'
          description: ''
      summary: Draw a round
  /api/v1/leagues/{slug}/cups/{competition}/enter/:
    post:
      operationId: cups_enter_create
      description: Add entrants. Any that are in already are left alone.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnterRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Add entrants
  /api/v1/leagues/{slug}/cups/{competition}/finish/:
    post:
      operationId: cups_finish_create
      description: Finish a Swiss or a mixer, so that the top of its table has won
        it.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinishRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cup'
          description: ''
      summary: Finish a Swiss or a mixer
  /api/v1/leagues/{slug}/cups/{competition}/groups/:
    post:
      operationId: cups_groups_create
      description: Share a knockout's entrants among groups, in which all play all.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupsRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Cup'
          description: ''
      summary: Make groups
  /api/v1/leagues/{slug}/cups/{competition}/hat/:
    get:
      operationId: cups_hat_list
      description: Who is in the draw for a knockout's round. Empty until the rounds
        that feed it are drawn.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: query
        name: round
        schema:
          type: integer
          maximum: 1000
          minimum: 1
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Ball'
          description: ''
      summary: List who is in a round's draw
  /api/v1/leagues/{slug}/cups/{competition}/pair/:
    post:
      operationId: cups_pair_create
      description: Pair a round of a Swiss or a mixer. If the job's outcome has `paired`
        false, see its `repeats`.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PairRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
      summary: Pair a round
  /api/v1/leagues/{slug}/cups/{competition}/pairings/:
    get:
      operationId: cups_pairings_list
      description: Every match and bye, with why its sides meet and the ties that
        feed it.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Pairing'
          description: ''
      summary: List a cup's matches
  /api/v1/leagues/{slug}/cups/{competition}/plan/:
    post:
      operationId: cups_plan_create
      description: Lay out a knockout's rounds before its draw, so that they can be
        given dates, cards and legs.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Round'
          description: ''
      summary: Plan a knockout's rounds
  /api/v1/leagues/{slug}/cups/{competition}/qualify/:
    post:
      operationId: cups_qualify_create
      description: Enter the top of other tables in a knockout, or another band of
        them.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QualifyRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Take entrants from other tables
  /api/v1/leagues/{slug}/cups/{competition}/scorer/:
    post:
      operationId: cups_scorer_create
      description: Make a private link that can enter this event's results, and do
        nothing else.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorer'
          description: ''
      summary: Make a scorer's link
  /api/v1/leagues/{slug}/cups/{competition}/seed/:
    post:
      operationId: cups_seed_create
      description: Seed every entrant by its players' ratings.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Seed by rating
  /api/v1/leagues/{slug}/cups/{competition}/slip/:
    post:
      operationId: cups_slip_create
      description: Send one table's game of a match across tables. The last makes
        the match's result.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SlipRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Pairing'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stale'
          description: ''
      summary: Send one table's game
  /api/v1/leagues/{slug}/cups/{competition}/swap/:
    post:
      operationId: cups_swap_create
      description: Two entrants change places in the latest round. Sending it again
        changes them back.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SwapRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Pairing'
          description: ''
      summary: Swap two entrants
  /api/v1/leagues/{slug}/cups/{competition}/undo/:
    post:
      operationId: cups_undo_create
      description: Take back a round that has no results, with any later draws that
        rest on it.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundNumberRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Pairing'
          description: ''
      summary: Undo a round
  /api/v1/leagues/{slug}/cups/{competition}/undo-groups/:
    post:
      operationId: cups_undo_groups_create
      description: Take away groups that have no results. Their entrants go back into
        the cup.
      parameters:
      - in: path
        name: competition
        schema:
          type: integer
        description: A unique value identifying this event.
        required: true
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - cups
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Undo the groups
  /api/v1/leagues/{slug}/downloads/{what}.{ending}:
    get:
      operationId: league_download
      description: A list as a file. Contact details, fees, the log and a season's
        workbook need a secretary's token.
      parameters:
      - in: path
        name: ending
        schema:
          type: string
          pattern: ^csv|xlsx|zip$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: what
        schema:
          type: string
          pattern: ^[a-z]+$
        required: true
      tags:
      - downloads
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
          description: ''
      summary: Download one of the league's lists
  /api/v1/leagues/{slug}/entrants/:
    get:
      operationId: entrants_list
      description: Who is in each cup or tournament day. Add them with the cup's `enter`.
      parameters:
      - in: query
        name: competition
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntrantList'
          description: ''
      summary: List entrants
  /api/v1/leagues/{slug}/entrants/{id}/:
    get:
      operationId: entrants_retrieve
      description: Who is in each cup or tournament day. Add them with the cup's `enter`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Read an entrant
    put:
      operationId: entrants_update
      description: Who is in each cup or tournament day. Add them with the cup's `enter`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Replace an entrant
    patch:
      operationId: entrants_partial_update
      description: Who is in each cup or tournament day. Add them with the cup's `enter`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntrantRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Change an entrant
    delete:
      operationId: entrants_destroy
      description: Who is in each cup or tournament day. Add them with the cup's `enter`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove an entrant
  /api/v1/leagues/{slug}/entrants/{id}/partner/:
    post:
      operationId: entrants_partner_create
      description: Replace one of a pair. It keeps its place and its points.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PartnerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Replace a partner
  /api/v1/leagues/{slug}/entrants/{id}/replace/:
    post:
      operationId: entrants_replace_create
      description: Give the place in the draw of an entrant who has not played to
        somebody else.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entrants
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplacementRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entrant'
          description: ''
      summary: Put somebody in an entrant's place
  /api/v1/leagues/{slug}/entries/:
    get:
      operationId: entries_list
      description: Teams in competitions, each under the name and at the club that
        it had at the time.
      parameters:
      - in: query
        name: club
        schema:
          type: integer
      - in: query
        name: competition
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - entries
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryList'
          description: ''
      summary: List entries
    post:
      operationId: entries_create
      description: Enter a team in a division, perhaps late.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntryRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
      summary: Add an entry
  /api/v1/leagues/{slug}/entries/{id}/:
    get:
      operationId: entries_retrieve
      description: Teams in competitions, each under the name and at the club that
        it had at the time.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entries
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
      summary: Read an entry
    delete:
      operationId: entries_destroy
      description: Teams in competitions, each under the name and at the club that
        it had at the time.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entries
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove an entry
  /api/v1/leagues/{slug}/entries/{id}/reinstate/:
    post:
      operationId: entries_reinstate_create
      description: Undo a withdrawal.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entries
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
      summary: Bring a team back
  /api/v1/leagues/{slug}/entries/{id}/withdraw/:
    post:
      operationId: entries_withdraw_create
      description: Void all its results, award the rest, or keep only the first half.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entries
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WithdrawalRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
          description: ''
      summary: Withdraw a team
  /api/v1/leagues/{slug}/entry-forms/:
    get:
      operationId: entry_forms_list
      description: Public forms by which people enter an event, or teams a season.
        Its requests go with one.
      parameters:
      - in: query
        name: event
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryFormList'
          description: ''
      summary: List the entry forms
    post:
      operationId: entry_forms_create
      description: Public forms by which people enter an event, or teams a season.
        Its requests go with one.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryFormRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryForm'
          description: ''
      summary: Add an entry form
  /api/v1/leagues/{slug}/entry-forms/{id}/:
    get:
      operationId: entry_forms_retrieve
      description: Public forms by which people enter an event, or teams a season.
        Its requests go with one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryForm'
          description: ''
      summary: Read an entry form
    put:
      operationId: entry_forms_update
      description: Public forms by which people enter an event, or teams a season.
        Its requests go with one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryFormRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryForm'
          description: ''
      summary: Replace an entry form
    patch:
      operationId: entry_forms_partial_update
      description: Public forms by which people enter an event, or teams a season.
        Its requests go with one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntryFormRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryForm'
          description: ''
      summary: Change an entry form
    delete:
      operationId: entry_forms_destroy
      description: Public forms by which people enter an event, or teams a season.
        Its requests go with one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove an entry form
  /api/v1/leagues/{slug}/entry-forms/{id}/accept/:
    post:
      operationId: entry_forms_accept_create
      description: Accept as many as there is room for, in order of arrival, and 32
        at most.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-forms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IntoDivisionRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Batch'
          description: ''
      summary: Accept all that there is room for
  /api/v1/leagues/{slug}/entry-requests/:
    get:
      operationId: entry_requests_list
      description: Requests to enter, in order of arrival, with their contact details.
      parameters:
      - in: query
        name: entry_form
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: state
        schema:
          type: string
          x-spec-enum-id: 74f971303cf0c8f4
          enum:
          - accepted
          - declined
          - waiting
        description: |-
          * `waiting` - Waiting
          * `accepted` - Accepted
          * `declined` - Declined
      tags:
      - entry-requests
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedEntryRequestList'
          description: ''
      summary: List requests to enter
    post:
      operationId: entry_requests_create
      description: As on the public form. A repeat gets 200, with the request that
        is stored.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryRequestRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Add a request to enter
  /api/v1/leagues/{slug}/entry-requests/{id}/:
    get:
      operationId: entry_requests_retrieve
      description: Requests to enter, in order of arrival, with their contact details.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Read a request to enter
    put:
      operationId: entry_requests_update
      description: Requests to enter, in order of arrival, with their contact details.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryRequestRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Replace a request to enter
    patch:
      operationId: entry_requests_partial_update
      description: Requests to enter, in order of arrival, with their contact details.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedEntryRequestRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Change a request to enter
    delete:
      operationId: entry_requests_destroy
      description: Requests to enter, in order of arrival, with their contact details.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a request to enter
  /api/v1/leagues/{slug}/entry-requests/{id}/accept/:
    post:
      operationId: entry_requests_accept_create
      description: Enter them. Past the limit the code is `full`, and where a player
        must be chosen `namesake`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptanceRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Accept a request
  /api/v1/leagues/{slug}/entry-requests/{id}/decline/:
    post:
      operationId: entry_requests_decline_create
      description: Turn it down. Somebody who is in must be taken out first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Decline a request
  /api/v1/leagues/{slug}/entry-requests/{id}/put-back/:
    post:
      operationId: entry_requests_put_back_create
      description: Have it wait again, in its old turn. An event's entrant is taken
        out.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - entry-requests
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryRequest'
          description: ''
      summary: Put a request back to waiting
  /api/v1/leagues/{slug}/feed/:
    get:
      operationId: feed_retrieve
      description: The public changes, oldest first. Ask for those `after` the last
        that you saw, and miss none.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          default: 0
        description: The last `id` that you have seen.
      - in: query
        name: page
        schema:
          type: integer
      - in: query
        name: page_size
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - feed
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
          description: ''
      summary: Read the public changes
  /api/v1/leagues/{slug}/fees/:
    get:
      operationId: fees_list
      description: Teams' fees and fines.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - in: query
        name: owing
        schema:
          type: boolean
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - fees
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFeeList'
          description: ''
      summary: List the fees
    post:
      operationId: fees_create
      description: Teams' fees and fines.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fees
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FeeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fee'
          description: ''
      summary: Add a fee
  /api/v1/leagues/{slug}/fees/{id}/:
    get:
      operationId: fees_retrieve
      description: Teams' fees and fines.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fees
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fee'
          description: ''
      summary: Read a fee
    put:
      operationId: fees_update
      description: Teams' fees and fines.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fees
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FeeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fee'
          description: ''
      summary: Replace a fee
    patch:
      operationId: fees_partial_update
      description: Teams' fees and fines.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fees
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedFeeRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Fee'
          description: ''
      summary: Change a fee
    delete:
      operationId: fees_destroy
      description: Teams' fees and fines.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fees
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a fee
  /api/v1/leagues/{slug}/files/{key}:
    get:
      operationId: files_retrieve
      description: A logo or a badge as WebP, or a notice's JPEG or PDF.
      parameters:
      - in: path
        name: key
        schema:
          type: string
          pattern: ^[0-9a-f]{32}\.(?:webp|jpg|pdf)$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - files
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            image/webp:
              schema:
                type: string
                format: binary
            image/jpeg:
              schema:
                type: string
                format: binary
            application/pdf:
              schema:
                type: string
                format: binary
          description: ''
      summary: Read a file
  /api/v1/leagues/{slug}/fixtures/:
    get:
      operationId: fixtures_list
      description: Matches in the order of their starts. One fetched alone has its
        card's games.
      parameters:
      - in: query
        name: club
        schema:
          type: integer
      - in: query
        name: competition
        schema:
          type: integer
      - in: query
        name: day_from
        schema:
          type: string
          format: date
        description: Its `day` is this, or later.
      - in: query
        name: day_to
        schema:
          type: string
          format: date
        description: Its `day` is this, or earlier.
      - in: query
        name: games
        schema:
          type: boolean
          default: false
        description: Give each result its games, without records.
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: played
        schema:
          type: boolean
      - in: query
        name: round
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: starts_after
        schema:
          type: string
          format: date-time
      - in: query
        name: starts_before
        schema:
          type: string
          format: date-time
      - in: query
        name: state
        schema:
          type: string
          x-spec-enum-id: 429c4edbd563f7b4
          enum:
          - arranged
          - bye
          - postponed
        description: |-
          * `arranged` - Arranged
          * `postponed` - Postponed
          * `bye` - Bye
      - in: query
        name: status
        schema:
          type: string
          x-spec-enum-id: 3bc6e8e342f30161
          enum:
          - confirmed
          - disputed
          - submitted
        description: |-
          * `submitted` - Waiting to be confirmed
          * `disputed` - Disputed
          * `confirmed` - Confirmed
      - in: query
        name: team
        schema:
          type: integer
      - in: query
        name: upcoming
        schema:
          type: boolean
        description: Still to play, today or later, the soonest first. No byes.
      - in: query
        name: venue
        schema:
          type: integer
      tags:
      - fixtures
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedFixtureList'
          description: ''
      summary: List matches
    post:
      operationId: fixtures_create
      description: Add one match to a division.
      parameters:
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFixtureRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rehearsal'
          description: ''
      summary: Add a match
  /api/v1/leagues/{slug}/fixtures/{id}/:
    get:
      operationId: fixtures_retrieve
      description: Matches in the order of their starts. One fetched alone has its
        card's games.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: records
        schema:
          type: boolean
          default: true
        description: False leaves out the games' records.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Read a match
    delete:
      operationId: fixtures_destroy
      description: Remove a division's match or bye. Any history is kept, under `removed-matches`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rehearsal'
          description: ''
      summary: Remove a match
  /api/v1/leagues/{slug}/fixtures/{id}/answer-date/:
    post:
      operationId: fixtures_answer_date_create
      description: Accept or turn down the proposed start that you saw.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProposalAnswerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Answer a proposed date
  /api/v1/leagues/{slug}/fixtures/{id}/confirm/:
    post:
      operationId: fixtures_confirm_create
      description: Make the waiting card count. Nobody confirms their own.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stale'
          description: ''
      summary: Confirm a card
  /api/v1/leagues/{slug}/fixtures/{id}/dispute/:
    post:
      operationId: fixtures_dispute_create
      description: Dispute the latest card, with a reason.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stale'
          description: ''
      summary: Dispute a card
  /api/v1/leagues/{slug}/fixtures/{id}/played-on/:
    post:
      operationId: fixtures_played_on_create
      description: Say when, and perhaps where, a match that has a result was played.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayedOnRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Say when a match was played
  /api/v1/leagues/{slug}/fixtures/{id}/postpone/:
    post:
      operationId: fixtures_postpone_create
      description: It has no date until it is rearranged.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Postpone a match
  /api/v1/leagues/{slug}/fixtures/{id}/propose-date/:
    post:
      operationId: fixtures_propose_date_create
      description: A captain proposes a new start, for the other to accept.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Propose a new date
  /api/v1/leagues/{slug}/fixtures/{id}/rearrange/:
    post:
      operationId: fixtures_rearrange_create
      description: A clash is refused, with the code `clash`, unless you say `anyway`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RearrangeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Give a match a new date or venue
  /api/v1/leagues/{slug}/fixtures/{id}/restore/:
    post:
      operationId: fixtures_restore_create
      description: Make an earlier revision's card the one that counts.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RestoreRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stale'
          description: ''
      summary: Bring back an earlier card
  /api/v1/leagues/{slug}/fixtures/{id}/result/:
    put:
      operationId: fixtures_result_update
      description: Send a score or a card. A secretary's counts at once. Sending the
        same again changes nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardRequest'
            examples:
              AScore:
                value:
                  revision: 0
                  home_score: 5
                  away_score: 4
                summary: A score
              AWalkover:
                value:
                  revision: 0
                  outcome: walkover
                  awarded_to: home
                summary: A walkover
              ACardOfTwoGames:
                value:
                  revision: 0
                  games:
                  - winner: home
                  - home_score: 143
                    away_score: 206
                summary: A card of two games
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stale'
          description: ''
      summary: Send a score or a card
  /api/v1/leagues/{slug}/fixtures/{id}/revisions/:
    get:
      operationId: fixtures_revisions_retrieve
      description: Every revision. For the two captains, secretaries and assistants.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
          description: ''
      summary: Read a match's history
  /api/v1/leagues/{slug}/fixtures/{id}/revisions/{revision}/photo/:
    get:
      operationId: fixtures_revisions_photo_retrieve
      description: A revision's photo of the paper card. For the two captains, secretaries
        and assistants.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: revision
        schema:
          type: string
          pattern: ^\d{1,6}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            image/jpeg:
              schema:
                type: string
                format: binary
          description: ''
      summary: See a paper card's photo
  /api/v1/leagues/{slug}/fixtures/{id}/swap/:
    post:
      operationId: fixtures_swap_create
      description: Swap home and away, in the return match too if that is still to
        play.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnywayRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
      summary: Swap home and away
  /api/v1/leagues/{slug}/fixtures/{id}/withdraw/:
    post:
      operationId: fixtures_withdraw_create
      description: A captain takes back their own card that waits, or their own dispute.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnswerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FixtureWithCard'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stale'
          description: ''
      summary: Take back a card or a dispute
  /api/v1/leagues/{slug}/fixtures/move/:
    post:
      operationId: fixtures_move_create
      description: Move several matches, such as a week's, by so many days. Any with
        a result stay.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Move several matches
  /api/v1/leagues/{slug}/fixtures/move-week/:
    post:
      operationId: fixtures_move_week_create
      description: Move a week's matches, or put the rest of the season back. Any
        with a result stay.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - fixtures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveWeekRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Move a week's matches
  /api/v1/leagues/{slug}/games/:
    get:
      operationId: games_list
      description: Friendlies, and games on cards that count. Sides count from 0;
        on a card, 0 is the home side.
      parameters:
      - in: query
        name: competition
        schema:
          type: integer
      - in: query
        name: fixture
        schema:
          type: integer
      - in: query
        name: friendly
        schema:
          type: boolean
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: player
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - games
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameList'
          description: ''
      summary: List games
    post:
      operationId: games_create
      description: Record a friendly.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FriendlyRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
      summary: Record a friendly
  /api/v1/leagues/{slug}/games/{id}/:
    get:
      operationId: games_retrieve
      description: Friendlies, and games on cards that count. Sides count from 0;
        on a card, 0 is the home side.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - games
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
      summary: Read a game
    delete:
      operationId: games_destroy
      description: Friendlies, and games on cards that count. Sides count from 0;
        on a card, 0 is the home side.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - games
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a friendly
  /api/v1/leagues/{slug}/honours/:
    get:
      operationId: honours_list
      description: Each season's winners and runners-up, the newest season first.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - honours
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonHonoursList'
          description: ''
      summary: List the winners
  /api/v1/leagues/{slug}/jobs/:
    get:
      operationId: jobs_list
      description: Background work, newest first. Poll one until it is done or failed.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
          x-spec-enum-id: cc32d350f2668e7a
          enum:
          - import
          - pair
          - ratings
          - schedule
          - undo_import
        description: |-
          * `schedule` - Working out the fixtures
          * `pair` - Pairing the next round
          * `ratings` - Working out the ratings
          * `import` - Reading a spreadsheet
          * `undo_import` - Undoing an import
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: state
        schema:
          type: string
          x-spec-enum-id: 42bf120073247f15
          enum:
          - done
          - failed
          - running
          - waiting
        description: |-
          * `waiting` - Waiting
          * `running` - Running
          * `done` - Done
          * `failed` - Failed
      tags:
      - jobs
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedJobList'
          description: ''
      summary: List the jobs
  /api/v1/leagues/{slug}/jobs/{id}/:
    get:
      operationId: jobs_retrieve
      description: Background work, newest first. Poll one until it is done or failed.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - jobs
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
      summary: Read a job
  /api/v1/leagues/{slug}/jobs/{id}/cancel/:
    post:
      operationId: jobs_cancel_create
      description: Stop a job. It ends as failed, with `is_cancelled`, and stores
        nothing.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - jobs
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
      summary: Stop a job
  /api/v1/leagues/{slug}/jobs/{id}/publish/:
    post:
      operationId: jobs_publish_create
      description: Publish the fixtures that a schedule's job worked out.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - jobs
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
      summary: Publish a schedule
  /api/v1/leagues/{slug}/keys/:
    get:
      operationId: keys_list
      description: API tokens, private links and invitations. Deleting one revokes
        it.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
          x-spec-enum-id: 6ce7e4471d174a73
          enum:
          - invitation
          - link
          - token
        description: |-
          * `token` - API token
          * `link` - Private link
          * `invitation` - Invitation
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: role
        schema:
          type: string
          x-spec-enum-id: 3a0f820aae1be0fd
          enum:
          - assistant
          - captain
          - reader
          - scorer
          - secretary
        description: |-
          * `reader` - Read only
          * `scorer` - Scorer
          * `captain` - Captain
          * `assistant` - Assistant
          * `secretary` - Secretary
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - keys
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedKeyList'
          description: ''
      summary: List the keys
    post:
      operationId: keys_create
      description: API tokens, private links and invitations. Deleting one revokes
        it.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - keys
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KeyRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewKey'
          description: ''
      summary: Add a key
  /api/v1/leagues/{slug}/keys/{id}/:
    get:
      operationId: keys_retrieve
      description: API tokens, private links and invitations. Deleting one revokes
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - keys
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Key'
          description: ''
      summary: Read a key
    delete:
      operationId: keys_destroy
      description: API tokens, private links and invitations. Deleting one revokes
        it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - keys
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Revoke a key
  /api/v1/leagues/{slug}/notices/:
    get:
      operationId: notices_list
      description: 'The secretary''s notices: pinned ones first, and then the newest.'
      parameters:
      - in: query
        name: is_pinned
        schema:
          type: boolean
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - notices
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedNoticeList'
          description: ''
      summary: List the notices
    post:
      operationId: notices_create
      description: 'The secretary''s notices: pinned ones first, and then the newest.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
          description: ''
      summary: Add a notice
  /api/v1/leagues/{slug}/notices/{id}/:
    get:
      operationId: notices_retrieve
      description: 'The secretary''s notices: pinned ones first, and then the newest.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - notices
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
          description: ''
      summary: Read a notice
    put:
      operationId: notices_update
      description: 'The secretary''s notices: pinned ones first, and then the newest.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NoticeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
          description: ''
      summary: Replace a notice
    patch:
      operationId: notices_partial_update
      description: 'The secretary''s notices: pinned ones first, and then the newest.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - notices
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedNoticeRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Notice'
          description: ''
      summary: Change a notice
    delete:
      operationId: notices_destroy
      description: 'The secretary''s notices: pinned ones first, and then the newest.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - notices
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a notice
  /api/v1/leagues/{slug}/pages/:
    get:
      operationId: pages_list
      description: The league's own pages, in the order of its menu.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - pages
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPageList'
          description: ''
      summary: List the pages
    post:
      operationId: pages_create
      description: The league's own pages, in the order of its menu.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - pages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PageRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
          description: ''
      summary: Add a page
  /api/v1/leagues/{slug}/pages/{id}/:
    get:
      operationId: pages_retrieve
      description: The league's own pages, in the order of its menu.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - pages
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
          description: ''
      summary: Read a page
    put:
      operationId: pages_update
      description: The league's own pages, in the order of its menu.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - pages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PageRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
          description: ''
      summary: Replace a page
    patch:
      operationId: pages_partial_update
      description: The league's own pages, in the order of its menu.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - pages
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPageRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page'
          description: ''
      summary: Change a page
    delete:
      operationId: pages_destroy
      description: The league's own pages, in the order of its menu.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - pages
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a page
  /api/v1/leagues/{slug}/players/:
    get:
      operationId: players_list
      description: Only a secretary's token is given their email and phone. Deleting
        one who has played archives them.
      parameters:
      - in: query
        name: is_archived
        schema:
          type: boolean
      - in: query
        name: name
        schema:
          type: string
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - players
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedPlayerList'
          description: ''
      summary: List the players
    post:
      operationId: players_create
      description: Only a secretary's token is given their email and phone. Deleting
        one who has played archives them.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
      summary: Add a player
  /api/v1/leagues/{slug}/players/{id}/:
    get:
      operationId: players_retrieve
      description: Only a secretary's token is given their email and phone. Deleting
        one who has played archives them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
      summary: Read a player
    put:
      operationId: players_update
      description: Only a secretary's token is given their email and phone. Deleting
        one who has played archives them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
      summary: Replace a player
    patch:
      operationId: players_partial_update
      description: Only a secretary's token is given their email and phone. Deleting
        one who has played archives them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPlayerRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
      summary: Change a player
    delete:
      operationId: players_destroy
      description: Only a secretary's token is given their email and phone. Deleting
        one who has played archives them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a player
  /api/v1/leagues/{slug}/players/{id}/erase/:
    post:
      operationId: players_erase_create
      description: Remove the person's name and details. Their games stay.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ErasureRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
          description: ''
      summary: Forget a person
  /api/v1/leagues/{slug}/players/{id}/figures/:
    get:
      operationId: players_figures_retrieve
      description: 'A player''s games: season by season, and with or against each
        other player.'
      parameters:
      - in: query
        name: friendlies
        schema:
          type: boolean
          default: false
        description: Friendlies, in place of a season's games.
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: query
        name: season
        schema:
          type: integer
        description: By default the current one.
      - in: query
        name: section
        schema:
          type: string
          minLength: 1
        description: Only that section of the card, by name.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerFigures'
          description: ''
      summary: Read a player's figures
  /api/v1/leagues/{slug}/players/{id}/head-to-head/{other}/:
    get:
      operationId: players_head_to_head_retrieve
      description: Every game in which both sat, from the first player's point of
        view.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: other
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rivalry'
          description: ''
      summary: Compare two players
  /api/v1/leagues/{slug}/players/{id}/mentions/:
    get:
      operationId: players_mentions_list
      description: The texts and photos that may name the person.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedMentionList'
          description: ''
      summary: List where a person may be named
  /api/v1/leagues/{slug}/players/{id}/merge/:
    post:
      operationId: players_merge_create
      description: Fold another entry for the same person into this one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerOrRehearsal'
          description: ''
      summary: Merge two players
  /api/v1/leagues/{slug}/ratings/:
    get:
      operationId: ratings_list
      description: Players' ratings, highest first, by player's id. They follow a
        result within moments.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - ratings
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRatingList'
          description: ''
      summary: List the ratings
  /api/v1/leagues/{slug}/ratings/{player}/:
    get:
      operationId: ratings_retrieve
      description: Players' ratings, highest first, by player's id. They follow a
        result within moments.
      parameters:
      - in: path
        name: player
        schema:
          type: integer
        description: A unique value identifying this rating.
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - ratings
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rating'
          description: ''
      summary: Read a player's rating
  /api/v1/leagues/{slug}/registrations/:
    get:
      operationId: registrations_list
      description: Players' spells with teams.
      parameters:
      - in: query
        name: is_approved
        schema:
          type: boolean
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: player
        schema:
          type: integer
      - in: query
        name: season
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: query
        name: team
        schema:
          type: integer
      tags:
      - registrations
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRegistrationList'
          description: ''
      summary: List registrations
    post:
      operationId: registrations_create
      description: A spell with another team ends the day before. A captain's signing
        waits for approval.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - registrations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SigningRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Signed'
          description: ''
      summary: Add a registration
  /api/v1/leagues/{slug}/registrations/{id}/:
    get:
      operationId: registrations_retrieve
      description: Players' spells with teams.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - registrations
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
      summary: Read a registration
    delete:
      operationId: registrations_destroy
      description: Players' spells with teams.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - registrations
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a registration
  /api/v1/leagues/{slug}/registrations/{id}/approve/:
    post:
      operationId: registrations_approve_create
      description: Approve a player who was signed on the night.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - registrations
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Signed'
          description: ''
      summary: Approve a signing
  /api/v1/leagues/{slug}/registrations/{id}/end/:
    post:
      operationId: registrations_end_create
      description: The player leaves the team after this day.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - registrations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeavingRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Registration'
          description: ''
      summary: End a registration
  /api/v1/leagues/{slug}/registrations/{id}/exception/:
    post:
      operationId: registrations_exception_create
      description: Allow a player who signed late or is beyond the cap on squads,
        and stop flagging them for it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - registrations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExceptionRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Signed'
          description: ''
      summary: Allow a signing as an exception
  /api/v1/leagues/{slug}/removed-matches/:
    get:
      operationId: removed_matches_list
      description: Fixtures that had a result when they were removed, alone or with
        their division or season.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - removed-matches
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRemovedMatchList'
          description: ''
      summary: List the removed matches
  /api/v1/leagues/{slug}/removed-matches/{id}/:
    get:
      operationId: removed_matches_retrieve
      description: Fixtures that had a result when they were removed, alone or with
        their division or season.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - removed-matches
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemovedMatch'
          description: ''
      summary: Read a removed match
  /api/v1/leagues/{slug}/rounds/:
    get:
      operationId: rounds_list
      description: 'The rounds of cups and tournament days: when, where and how each
        is played.'
      parameters:
      - in: query
        name: competition
        schema:
          type: integer
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - rounds
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRoundList'
          description: ''
      summary: List rounds
  /api/v1/leagues/{slug}/rounds/{id}/:
    get:
      operationId: rounds_retrieve
      description: 'The rounds of cups and tournament days: when, where and how each
        is played.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - rounds
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
      summary: Read a round
    put:
      operationId: rounds_update
      description: 'The rounds of cups and tournament days: when, where and how each
        is played.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - rounds
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
      summary: Replace a round
    patch:
      operationId: rounds_partial_update
      description: 'The rounds of cups and tournament days: when, where and how each
        is played.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - rounds
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRoundRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Round'
          description: ''
      summary: Change a round
  /api/v1/leagues/{slug}/rule-book/:
    get:
      operationId: rule_book_retrieve
      description: The league's own rules.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - rule-book
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
          description: ''
      summary: Read the rule book
    put:
      operationId: rule_book_update
      description: Replace the rules. If your `revision` is stale, it answers 409
        with the current ones.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - rule-book
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RuleBookRequest'
            examples:
              TheFirstEdition:
                value:
                  revision: 0
                  text: |-
                    # Matches
                    1. Play starts at 8.30.
                summary: The first edition
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
          description: ''
        '409':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Overtaken'
          description: ''
      summary: Replace the rule book
  /api/v1/leagues/{slug}/search/:
    get:
      operationId: search_retrieve
      description: Teams, players, clubs, competitions, pages, notices and rules that
        have every word of `q`.
      parameters:
      - in: query
        name: q
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - search
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Found'
          description: ''
      summary: Search the league
  /api/v1/leagues/{slug}/seasons/:
    get:
      operationId: seasons_list
      description: Seasons, newest first. A match night is 0 for Monday to 6 for Sunday.
      parameters:
      - in: query
        name: is_closed
        schema:
          type: boolean
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSeasonList'
          description: ''
      summary: List the seasons
    post:
      operationId: seasons_create
      description: Seasons, newest first. A match night is 0 for Monday to 6 for Sunday.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
      summary: Add a season
  /api/v1/leagues/{slug}/seasons/{id}/:
    get:
      operationId: seasons_retrieve
      description: Seasons, newest first. A match night is 0 for Monday to 6 for Sunday.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
      summary: Read a season
    put:
      operationId: seasons_update
      description: Seasons, newest first. A match night is 0 for Monday to 6 for Sunday.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
      summary: Replace a season
    patch:
      operationId: seasons_partial_update
      description: Seasons, newest first. A match night is 0 for Monday to 6 for Sunday.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSeasonRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
      summary: Change a season
    delete:
      operationId: seasons_destroy
      description: Remove an open season made by mistake, with all that is in it.
        Its results' history is kept.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rehearsal'
          description: ''
      summary: Remove a season
  /api/v1/leagues/{slug}/seasons/{id}/close/:
    post:
      operationId: seasons_close_create
      description: Nothing in a closed season can be changed.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
      summary: Close a season
  /api/v1/leagues/{slug}/seasons/{id}/reopen/:
    post:
      operationId: seasons_reopen_create
      description: Open a closed season again.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
      summary: Reopen a season
  /api/v1/leagues/{slug}/seasons/{id}/roll-over/:
    post:
      operationId: seasons_roll_over_create
      description: Close the season and start the next. The job works out a preview
        of its fixtures.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollOverRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
      summary: Start the next season
  /api/v1/leagues/{slug}/seasons/{id}/schedule/:
    post:
      operationId: seasons_schedule_create
      description: Work out the divisions' fixtures. No played match is touched.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScheduleRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
          description: ''
      summary: Work out the fixtures
  /api/v1/leagues/{slug}/seasons/{id}/warnings/:
    get:
      operationId: seasons_warnings_list
      description: Whatever is inconsistent in the season. A sound one has none.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - seasons
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWarningList'
          description: ''
      summary: List a season's warnings
  /api/v1/leagues/{slug}/seasons/{season}/{what}.{ending}:
    get:
      operationId: season_download
      description: A list as a file. Contact details, fees, the log and a season's
        workbook need a secretary's token.
      parameters:
      - in: path
        name: ending
        schema:
          type: string
          pattern: ^csv|xlsx|zip$
        required: true
      - in: path
        name: season
        schema:
          type: string
          pattern: ^[0-9]{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      - in: path
        name: what
        schema:
          type: string
          pattern: ^[a-z]+$
        required: true
      tags:
      - seasons
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
            text/plain:
              schema:
                type: string
                format: binary
          description: ''
      summary: Download a season's lists, or its workbook
  /api/v1/leagues/{slug}/sponsors/:
    get:
      operationId: sponsors_list
      description: In the order in which the site shows them.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - sponsors
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedSponsorList'
          description: ''
      summary: List the sponsors
    post:
      operationId: sponsors_create
      description: In the order in which the site shows them.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - sponsors
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SponsorRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sponsor'
          description: ''
      summary: Add a sponsor
  /api/v1/leagues/{slug}/sponsors/{id}/:
    get:
      operationId: sponsors_retrieve
      description: In the order in which the site shows them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - sponsors
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sponsor'
          description: ''
      summary: Read a sponsor
    put:
      operationId: sponsors_update
      description: In the order in which the site shows them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - sponsors
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SponsorRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sponsor'
          description: ''
      summary: Replace a sponsor
    patch:
      operationId: sponsors_partial_update
      description: In the order in which the site shows them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - sponsors
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSponsorRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Sponsor'
          description: ''
      summary: Change a sponsor
    delete:
      operationId: sponsors_destroy
      description: In the order in which the site shows them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - sponsors
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a sponsor
  /api/v1/leagues/{slug}/teams/:
    get:
      operationId: teams_list
      description: 'Whoever competes: a squad, a pair or one player. Deleting one
        with a history archives it.'
      parameters:
      - in: query
        name: club
        schema:
          type: integer
      - in: query
        name: competition
        schema:
          type: integer
      - in: query
        name: is_archived
        schema:
          type: boolean
      - in: query
        name: name
        schema:
          type: string
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedTeamList'
          description: ''
      summary: List the teams
    post:
      operationId: teams_create
      description: 'Whoever competes: a squad, a pair or one player. Deleting one
        with a history archives it.'
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
      summary: Add a team
  /api/v1/leagues/{slug}/teams/{id}/:
    get:
      operationId: teams_retrieve
      description: 'Whoever competes: a squad, a pair or one player. Deleting one
        with a history archives it.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
      summary: Read a team
    put:
      operationId: teams_update
      description: 'Whoever competes: a squad, a pair or one player. Deleting one
        with a history archives it.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
      summary: Replace a team
    patch:
      operationId: teams_partial_update
      description: 'Whoever competes: a squad, a pair or one player. Deleting one
        with a history archives it.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedTeamRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Team'
          description: ''
      summary: Change a team
    delete:
      operationId: teams_destroy
      description: 'Whoever competes: a squad, a pair or one player. Deleting one
        with a history archives it.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a team
  /api/v1/leagues/{slug}/teams/{id}/fixtures.ics:
    get:
      operationId: teams_fixtures.ics_retrieve
      description: The team's matches in every competition, carrying on from season
        to season.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            text/calendar:
              schema:
                type: string
          description: ''
      summary: Subscribe to a team's calendar
  /api/v1/leagues/{slug}/teams/{id}/head-to-head/{other}/:
    get:
      operationId: teams_head_to_head_retrieve
      description: Every match that the two have played, from the first team's point
        of view.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      - in: path
        name: other
        schema:
          type: integer
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
          description: ''
      summary: Compare two teams
  /api/v1/leagues/{slug}/teams/{id}/merge/:
    post:
      operationId: teams_merge_create
      description: Fold another team into this one. Its name is remembered for later
        imports.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: query
        name: preview
        schema:
          type: boolean
        description: Store nothing, and answer 200 with its `effects` and the `warnings`
          that it would add.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - teams
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamMergeRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamOrRehearsal'
          description: ''
      summary: Merge two teams
  /api/v1/leagues/{slug}/uploads/:
    get:
      operationId: uploads_list
      description: Spreadsheets being imported. After each write, poll the upload
        until it is no longer `working`.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - uploads
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedUploadList'
          description: ''
      summary: List the uploads
    post:
      operationId: uploads_create
      description: Send a file, to get a preview of what it would add and change.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - uploads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewUploadRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/NewUploadRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
      summary: Add an upload
  /api/v1/leagues/{slug}/uploads/{id}/:
    get:
      operationId: uploads_retrieve
      description: Spreadsheets being imported. After each write, poll the upload
        until it is no longer `working`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - uploads
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
      summary: Read an upload
    patch:
      operationId: uploads_partial_update
      description: Answer the preview's questions, or correct its guesses, to get
        a new one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - uploads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedChoicesRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/PatchedChoicesRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
      summary: Change an upload
  /api/v1/leagues/{slug}/uploads/{id}/confirm/:
    post:
      operationId: uploads_confirm_create
      description: Import all of it. If the preview no longer holds, the upload is
        `ready` again with a new one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - uploads
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmationRequest'
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ConfirmationRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
      summary: Import an upload
  /api/v1/leagues/{slug}/uploads/{id}/undo/:
    post:
      operationId: uploads_undo_create
      description: Remove what it added and put back what it changed, but for what
        is then in `left_alone`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - uploads
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upload'
          description: ''
      summary: Undo an import
  /api/v1/leagues/{slug}/webhooks/:
    get:
      operationId: webhooks_list
      description: Addresses to which the feed's changes are posted, signed as Standard
        Webhooks says.
      parameters:
      - name: ordering
        required: false
        in: query
        description: Which field to use when ordering the results.
        schema:
          type: string
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedWebhookList'
          description: ''
      summary: List the webhooks
    post:
      operationId: webhooks_create
      description: It is sent whatever changes from now on.
      parameters:
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewWebhook'
          description: ''
      summary: Add a webhook
  /api/v1/leagues/{slug}/webhooks/{id}/:
    get:
      operationId: webhooks_retrieve
      description: Addresses to which the feed's changes are posted, signed as Standard
        Webhooks says.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
      summary: Read a webhook
    put:
      operationId: webhooks_update
      description: Addresses to which the feed's changes are posted, signed as Standard
        Webhooks says.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookRequest'
        required: true
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
      summary: Replace a webhook
    patch:
      operationId: webhooks_partial_update
      description: Addresses to which the feed's changes are posted, signed as Standard
        Webhooks says.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedWebhookRequest'
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
          description: ''
      summary: Change a webhook
    delete:
      operationId: webhooks_destroy
      description: Addresses to which the feed's changes are posted, signed as Standard
        Webhooks says.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '204':
          description: No response body
      summary: Remove a webhook
  /api/v1/leagues/{slug}/webhooks/{id}/deliveries/:
    get:
      operationId: webhooks_deliveries_list
      description: Those that wait, and those of the last 30 days, newest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDeliveryList'
          description: ''
      summary: List a webhook's deliveries
  /api/v1/leagues/{slug}/webhooks/{id}/test/:
    post:
      operationId: webhooks_test_create
      description: Post a `webhook.test`, once. Look for the answer among its `deliveries`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^\d{1,18}$
        required: true
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - webhooks
      security:
      - token: []
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '401':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                AuthenticationFailed:
                  value:
                    type: client_error
                    errors:
                    - code: authentication_failed
                      detail: Incorrect authentication credentials.
                      attr: null
                NotAuthenticated:
                  value:
                    type: client_error
                    errors:
                    - code: not_authenticated
                      detail: Authentication credentials were not provided.
                      attr: null
          description: ''
        '403':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                PermissionDenied:
                  value:
                    type: client_error
                    errors:
                    - code: permission_denied
                      detail: You do not have permission to perform this action.
                      attr: null
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
          description: ''
      summary: Send a test
  /api/v1/replay/:
    post:
      operationId: replay_create
      description: Referee a record. The answer is 200 and the verdict, whether the
        record is valid or not.
      tags:
      - replay
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            examples:
              AHandFromAScoreSheet:
                value:
                  record: |
                    Rules: block
                    A: Ann
                    B: Ben
                    Hand
                    blocked
                    pips A 3; pips B 5
                summary: A hand from a score sheet
        required: true
      responses:
        '400':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '404':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                NotFound:
                  value:
                    type: client_error
                    errors:
                    - code: not_found
                      detail: Not found.
                      attr: null
          description: ''
        '429':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
              examples:
                Throttled:
                  value:
                    type: client_error
                    errors:
                    - code: throttled
                      detail: Request was throttled.
                      attr: null
          description: ''
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Errors'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdict'
          description: ''
      summary: Referee a record
components:
  schemas:
    AcceptanceRequest:
      type: object
      properties:
        division:
          type: integer
          description: For a season's form.
        name:
          type: integer
          nullable: true
          description: The player whom the request's field of this name means. Null
            is somebody new.
        partner:
          type: integer
          nullable: true
          description: The player whom the request's field of this name means. Null
            is somebody new.
        contact_name:
          type: integer
          nullable: true
          description: The player whom the request's field of this name means. Null
            is somebody new.
        takes_the_bye:
          type: boolean
        instead_of:
          type: integer
          description: The entry of a team that withdrew.
    Adjustment:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        entry:
          type: integer
        points:
          type: number
          nullable: true
          maximum: 9999
          minimum: -9999
        place:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place among level teams
        reason:
          type: string
          description: Shown under the table.
          maxLength: 500
        made_on:
          type: string
          format: date
          readOnly: true
          title: Date
        section:
          type: string
          description: 'Empty: only in the overall table.'
          maxLength: 60
      required:
      - entry
      - id
      - made_on
      - reason
    AdjustmentRequest:
      type: object
      properties:
        entry:
          type: integer
        points:
          type: number
          nullable: true
          maximum: 9999
          minimum: -9999
        place:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place among level teams
        reason:
          type: string
          minLength: 1
          description: Shown under the table.
          maxLength: 500
        section:
          type: string
          description: 'Empty: only in the overall table.'
          maxLength: 60
      required:
      - entry
      - reason
    AnswerRequest:
      type: object
      properties:
        revision:
          type: integer
          maximum: 1000000
          minimum: 0
          description: The fixture's, as you last saw it.
        reason:
          type: string
          default: ''
          maxLength: 500
      required:
      - revision
    AnywayRequest:
      type: object
      properties:
        anyway:
          type: boolean
          default: false
          description: Go ahead despite any clash.
    Appearance:
      type: object
      properties:
        seat:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        side:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        player:
          type: integer
        name:
          type: string
          readOnly: true
      required:
      - name
      - player
      - seat
      - side
    Average:
      type: object
      properties:
        position:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/Named'
        games:
          $ref: '#/components/schemas/Tally'
      required:
      - games
      - players
      - position
      - teams
    Averages:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        minimum:
          type: integer
          description: The games that it took to be listed.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Average'
      required:
      - count
      - minimum
      - next
      - previous
      - results
    Ball:
      type: object
      properties:
        number:
          type: integer
        name:
          type: string
      required:
      - name
      - number
    Batch:
      type: object
      properties:
        accepted:
          type: integer
        said:
          type: array
          items:
            type: string
          description: Such as why any still wait.
      required:
      - accepted
      - said
    BlockedDate:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
        date:
          type: string
          format: date
        club:
          type: integer
          nullable: true
          title: Pub
        team:
          type: integer
          nullable: true
        reason:
          type: string
          maxLength: 120
      required:
      - date
      - id
      - season
    BlockedDateRequest:
      type: object
      properties:
        season:
          type: integer
        date:
          type: string
          format: date
        club:
          type: integer
          nullable: true
          title: Pub
        team:
          type: integer
          nullable: true
        reason:
          type: string
          maxLength: 120
      required:
      - date
      - season
    CardGameRequest:
      type: object
      description: Give the winner, or the scores, or a record. Where more is given,
        the parts must agree.
      properties:
        line:
          type: integer
          description: Its place on the card; by default, in the list. A best-of,
            or a race, repeats its lines.
        home_players:
          type: array
          items:
            type: integer
          maxItems: 3
        away_players:
          type: array
          items:
            type: integer
          maxItems: 3
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
        drawn:
          type: boolean
        conceded:
          type: boolean
        home_score:
          type: integer
          nullable: true
        away_score:
          type: integer
          nullable: true
        record:
          type: string
          description: The home side sits at A, and C.
    CardRequest:
      type: object
      properties:
        revision:
          type: integer
          maximum: 1000000
          minimum: 0
          description: The fixture's, as you last saw it.
        reason:
          type: string
          default: ''
          maxLength: 500
        outcome:
          enum:
          - played
          - walkover
          - both_forfeit
          - abandoned
          - awarded
          - void
          - unplayed
          type: string
          description: |-
            * `played` - Played
            * `walkover` - Walkover
            * `both_forfeit` - Both sides forfeited
            * `abandoned` - Abandoned
            * `awarded` - Awarded
            * `void` - Void
            * `unplayed` - Not played yet
          x-spec-enum-id: 67bba4bf6004a0a7
          default: played
        awarded_to:
          enum:
          - home
          - away
          - ''
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
        decider:
          enum:
          - home
          - away
          - ''
          - null
          type: string
          x-spec-enum-id: 050059d19a244da4
          nullable: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
        home_score:
          type: number
          nullable: true
        away_score:
          type: number
          nullable: true
        sections:
          type: array
          items:
            $ref: '#/components/schemas/SectionRequest'
        games:
          type: array
          items:
            $ref: '#/components/schemas/CardGameRequest'
        photo:
          type: string
          minLength: 1
          description: The paper card, as a JPEG or PNG in base64.
      required:
      - revision
    Change:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        created_at:
          type: string
          format: date-time
        author:
          type: string
          readOnly: true
        summary:
          type: string
          readOnly: true
        kind:
          type: string
          readOnly: true
          description: Such as result.confirmed or fixture.moved. Later releases add
            more.
        fixture:
          type: integer
          readOnly: true
          nullable: true
        can_be_undone:
          type: boolean
          readOnly: true
      required:
      - author
      - can_be_undone
      - fixture
      - id
      - kind
      - summary
    ChangeOrRehearsal:
      oneOf:
      - $ref: '#/components/schemas/Change'
      - $ref: '#/components/schemas/Rehearsal'
    CheckInRequest:
      type: object
      properties:
        entries:
          type: array
          items:
            type: integer
          maxItems: 2000
        is_here:
          type: boolean
          default: true
      required:
      - entries
    Climb:
      type: object
      properties:
        team:
          $ref: '#/components/schemas/Named'
        positions:
          type: array
          items:
            type: integer
            nullable: true
          description: By week. Null until it has played.
      required:
      - positions
      - team
    ClockRequest:
      type: object
      properties:
        minutes:
          type: integer
          maximum: 600
          minimum: 1
          nullable: true
          description: Null stops it.
      required:
      - minutes
    Club:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 120
        address:
          type: string
          maxLength: 300
        phone:
          type: string
          description: It is shown on the site.
          maxLength: 40
        map_link:
          title: Link to a map
          description: Find it on any map, choose Share, and paste the link.
          oneOf:
          - type: string
            format: uri
            maxLength: 1000
          - type: string
            maxLength: 0
        capacity:
          type: integer
          maximum: 999
          minimum: 1
          title: Home matches it can host in one night
        is_archived:
          type: boolean
          title: Archived
      required:
      - id
      - name
    ClubRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        address:
          type: string
          maxLength: 300
        phone:
          type: string
          description: It is shown on the site.
          maxLength: 40
        map_link:
          title: Link to a map
          description: Find it on any map, choose Share, and paste the link.
          oneOf:
          - type: string
            format: uri
            maxLength: 1000
          - type: string
            maxLength: 0
        capacity:
          type: integer
          maximum: 999
          minimum: 1
          title: Home matches it can host in one night
        is_archived:
          type: boolean
          title: Archived
      required:
      - name
    ClubSummary:
      type: object
      properties:
        league:
          $ref: '#/components/schemas/SummaryLeague'
        season:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        club:
          $ref: '#/components/schemas/SummaryClub'
        feed_after:
          type: integer
          description: Ask for `feed/?after=` this, to hear when it is out of date.
        teams:
          type: array
          items:
            $ref: '#/components/schemas/SummaryTeam'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/SummaryTable'
        next_matches:
          type: array
          items:
            $ref: '#/components/schemas/SummaryMatch'
        latest_results:
          type: array
          items:
            $ref: '#/components/schemas/SummaryResult'
        leading_players:
          type: array
          items:
            $ref: '#/components/schemas/Average'
      required:
      - club
      - feed_after
      - latest_results
      - leading_players
      - league
      - next_matches
      - season
      - tables
      - teams
    Company:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Named'
        games:
          $ref: '#/components/schemas/Tally'
      required:
      - games
      - player
    Competition:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
        name:
          type: string
          maxLength: 120
        format:
          enum:
          - league
          - swiss
          - knockout
          - mixer
          type: string
          description: |-
            * `league` - League
            * `swiss` - Swiss
            * `knockout` - Knockout
            * `mixer` - Mixer
          x-spec-enum-id: 76483795210a19e9
          readOnly: true
        tier:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: 1 is the top division.
        meetings:
          type: integer
          maximum: 4
          minimum: 1
          title: Times the teams meet
        promoted:
          type: integer
          maximum: 9999
          minimum: 0
          title: Teams that go up
        relegated:
          type: integer
          maximum: 9999
          minimum: 0
          title: Teams that go down
        match_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          title: Its own match night
          description: |-
            Empty: the season's.

            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          minimum: 0
          maximum: 9223372036854775807
        match_time:
          type: string
          example: '20:30'
          nullable: true
          description: 'Null: the season''s.'
        card_format: {}
        tiebreaks: {}
        rank_by:
          enum:
          - points
          - average
          type: string
          description: |-
            * `points` - points
            * `average` - points for each match played
          x-spec-enum-id: cb4684e6980e0d1d
          title: Teams are ranked by
        win:
          type: number
          title: Points for a win
          maximum: 9999
          minimum: 0
        draw:
          type: number
          title: Points for a draw
          maximum: 9999
          minimum: 0
        loss:
          type: number
          title: Points for a loss
          maximum: 9999
          minimum: 0
        per_game:
          type: number
          title: Points for each game won
          maximum: 9999
          minimum: 0
        close_loss_bonus:
          type: number
          title: Bonus for a close loss
          maximum: 9999
          minimum: 0
        close_loss_margin:
          type: number
          title: A close loss is by at most
          maximum: 9999
          minimum: 0
        big_win_bonus:
          type: number
          title: Bonus for a big win
          maximum: 9999
          minimum: 0
        big_win_margin:
          type: number
          title: A big win is by at least
          maximum: 9999
          minimum: 0
        walkover_for:
          type: number
          title: A walkover's score for the winners
          maximum: 9999
          minimum: 0
        walkover_against:
          type: number
          title: A walkover's score for the losers
          maximum: 9999
          minimum: 0
        both_forfeit_against:
          type: number
          title: The score against each side if neither turns up
          maximum: 9999
          minimum: 0
        forfeit_penalty:
          type: number
          title: Points off for not turning up
          maximum: 9999
          minimum: 0
        conceded_game_penalty:
          type: number
          title: Points off for a game conceded
          maximum: 9999
          minimum: 0
        abandoned_counts_as:
          enum:
          - stands
          - draw
          - void
          type: string
          description: |-
            * `stands` - the score when it stopped
            * `draw` - a draw
            * `void` - void
          x-spec-enum-id: d992c76dfe85506c
          title: An abandoned match counts as
        awarded_counts_as:
          enum:
          - walkover
          - stands
          type: string
          description: |-
            * `walkover` - a walkover
            * `stands` - their win, with the card's score
          x-spec-enum-id: ce15332f1261615d
          title: A match awarded to the other side counts as
        won_on:
          enum:
          - score
          - games
          - games_then_score
          type: string
          description: |-
            * `score` - the scores added up
            * `games` - games
            * `games_then_score` - games, and then the scores added up
          x-spec-enum-id: 0fd5716acaa5773d
          title: A match is won on
        per_game_counts:
          enum:
          - games
          - score
          type: string
          description: |-
            * `games` - each game won
            * `score` - each point of the scores added up
          x-spec-enum-id: 5ab9e3be03049c91
          title: The points for a game are given for
        bye_points:
          type: number
          nullable: true
          title: Points for a bye
          description: 'Empty: the same as a walkover.'
          maximum: 9999
          minimum: 0
        bye_score:
          type: number
          nullable: true
          title: A bye's score
          description: 'Empty: none, and half the target in effectiveness.'
          maximum: 9999
          minimum: 0
      required:
      - format
      - id
      - name
      - season
    CompetitionOrRehearsal:
      oneOf:
      - $ref: '#/components/schemas/Competition'
      - $ref: '#/components/schemas/Rehearsal'
    CompetitionRequest:
      type: object
      properties:
        season:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 120
        tier:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: 1 is the top division.
        meetings:
          type: integer
          maximum: 4
          minimum: 1
          title: Times the teams meet
        promoted:
          type: integer
          maximum: 9999
          minimum: 0
          title: Teams that go up
        relegated:
          type: integer
          maximum: 9999
          minimum: 0
          title: Teams that go down
        match_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          title: Its own match night
          description: |-
            Empty: the season's.

            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          minimum: 0
          maximum: 9223372036854775807
        match_time:
          type: string
          example: '20:30'
          nullable: true
          description: 'Null: the season''s.'
        card_format: {}
        tiebreaks: {}
        rank_by:
          enum:
          - points
          - average
          type: string
          description: |-
            * `points` - points
            * `average` - points for each match played
          x-spec-enum-id: cb4684e6980e0d1d
          title: Teams are ranked by
        win:
          type: number
          title: Points for a win
          maximum: 9999
          minimum: 0
        draw:
          type: number
          title: Points for a draw
          maximum: 9999
          minimum: 0
        loss:
          type: number
          title: Points for a loss
          maximum: 9999
          minimum: 0
        per_game:
          type: number
          title: Points for each game won
          maximum: 9999
          minimum: 0
        close_loss_bonus:
          type: number
          title: Bonus for a close loss
          maximum: 9999
          minimum: 0
        close_loss_margin:
          type: number
          title: A close loss is by at most
          maximum: 9999
          minimum: 0
        big_win_bonus:
          type: number
          title: Bonus for a big win
          maximum: 9999
          minimum: 0
        big_win_margin:
          type: number
          title: A big win is by at least
          maximum: 9999
          minimum: 0
        walkover_for:
          type: number
          title: A walkover's score for the winners
          maximum: 9999
          minimum: 0
        walkover_against:
          type: number
          title: A walkover's score for the losers
          maximum: 9999
          minimum: 0
        both_forfeit_against:
          type: number
          title: The score against each side if neither turns up
          maximum: 9999
          minimum: 0
        forfeit_penalty:
          type: number
          title: Points off for not turning up
          maximum: 9999
          minimum: 0
        conceded_game_penalty:
          type: number
          title: Points off for a game conceded
          maximum: 9999
          minimum: 0
        abandoned_counts_as:
          enum:
          - stands
          - draw
          - void
          type: string
          description: |-
            * `stands` - the score when it stopped
            * `draw` - a draw
            * `void` - void
          x-spec-enum-id: d992c76dfe85506c
          title: An abandoned match counts as
        awarded_counts_as:
          enum:
          - walkover
          - stands
          type: string
          description: |-
            * `walkover` - a walkover
            * `stands` - their win, with the card's score
          x-spec-enum-id: ce15332f1261615d
          title: A match awarded to the other side counts as
        won_on:
          enum:
          - score
          - games
          - games_then_score
          type: string
          description: |-
            * `score` - the scores added up
            * `games` - games
            * `games_then_score` - games, and then the scores added up
          x-spec-enum-id: 0fd5716acaa5773d
          title: A match is won on
        per_game_counts:
          enum:
          - games
          - score
          type: string
          description: |-
            * `games` - each game won
            * `score` - each point of the scores added up
          x-spec-enum-id: 5ab9e3be03049c91
          title: The points for a game are given for
        bye_points:
          type: number
          nullable: true
          title: Points for a bye
          description: 'Empty: the same as a walkover.'
          maximum: 9999
          minimum: 0
        bye_score:
          type: number
          nullable: true
          title: A bye's score
          description: 'Empty: none, and half the target in effectiveness.'
          maximum: 9999
          minimum: 0
      required:
      - name
      - season
    ConfirmationRequest:
      type: object
      properties:
        basis:
          type: string
          minLength: 1
          description: The preview's.
          maxLength: 64
      required:
      - basis
    CorrectionRequest:
      type: object
      properties:
        revision:
          type: integer
          maximum: 1000000
          minimum: 0
          description: The fixture's, as you last saw it.
        reason:
          type: string
          default: ''
          maxLength: 500
        outcome:
          enum:
          - played
          - walkover
          - both_forfeit
          - abandoned
          - awarded
          - void
          - unplayed
          type: string
          description: |-
            * `played` - Played
            * `walkover` - Walkover
            * `both_forfeit` - Both sides forfeited
            * `abandoned` - Abandoned
            * `awarded` - Awarded
            * `void` - Void
            * `unplayed` - Not played yet
          x-spec-enum-id: 67bba4bf6004a0a7
          default: played
        awarded_to:
          enum:
          - home
          - away
          - ''
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
        decider:
          enum:
          - home
          - away
          - ''
          - null
          type: string
          x-spec-enum-id: 050059d19a244da4
          nullable: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
        home_score:
          type: number
          nullable: true
        away_score:
          type: number
          nullable: true
        sections:
          type: array
          items:
            $ref: '#/components/schemas/SectionRequest'
        games:
          type: array
          items:
            $ref: '#/components/schemas/CardGameRequest'
        photo:
          type: string
          minLength: 1
          description: The paper card, as a JPEG or PNG in base64.
        fixture:
          type: integer
        undo:
          type: array
          items:
            type: integer
          description: The later fixtures whose results may be taken away.
          maxItems: 2000
      required:
      - fixture
      - revision
    Cup:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
          description: Its competition's id too.
        season:
          type: integer
        name:
          type: string
          maxLength: 120
        format:
          enum:
          - league
          - swiss
          - knockout
          - mixer
          type: string
          x-spec-enum-id: 76483795210a19e9
          description: |-
            A group is a league.

            * `league` - League
            * `swiss` - Swiss
            * `knockout` - Knockout
            * `mixer` - Mixer
        entrants:
          enum:
          - squad
          - pair
          - single
          type: string
          description: |-
            * `squad` - Team
            * `pair` - Pair
            * `single` - One player
          x-spec-enum-id: 07880104f29e0705
          title: Who enters
        day:
          type: string
          format: date
          nullable: true
          description: If it is all played in one room. Leave it empty for a cup played
            on nights at pubs.
        is_seeded:
          type: boolean
          title: Seeded
          description: Otherwise a Swiss's first round is drawn, and so is every round
            of a knockout.
        needs_check_in:
          type: boolean
          title: Only those who have checked in are drawn
        clubs_apart:
          type: boolean
          title: Keep those from the same pub apart where scores allow
        has_third_place:
          type: boolean
          title: A match for third place
        has_plate:
          type: boolean
          title: A plate for those who lose at the start
        round_minutes:
          type: integer
          maximum: 600
          minimum: 1
          title: Minutes on the clock
        group_of:
          type: integer
          readOnly: true
          nullable: true
        lives:
          enum:
          - 1
          - 2
          type: integer
          description: |-
            * `1` - At its first defeat
            * `2` - At its second: it has two lives
          x-spec-enum-id: 81539100569f4bd0
          title: A side goes out
          minimum: 0
          maximum: 9223372036854775807
        replays_final:
          type: boolean
          title: The final is played again if the unbeaten side loses it
        table_each_game:
          type: boolean
          title: Each game of the card has its own table
          description: For teams in one room. It holds from the next match to be given
            a table.
        is_finished:
          type: boolean
          readOnly: true
          title: Finished
      required:
      - format
      - group_of
      - id
      - is_finished
      - name
      - season
    CupRequest:
      type: object
      properties:
        season:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 120
        format:
          enum:
          - league
          - swiss
          - knockout
          - mixer
          type: string
          x-spec-enum-id: 76483795210a19e9
          description: |-
            A group is a league.

            * `league` - League
            * `swiss` - Swiss
            * `knockout` - Knockout
            * `mixer` - Mixer
        entrants:
          enum:
          - squad
          - pair
          - single
          type: string
          description: |-
            * `squad` - Team
            * `pair` - Pair
            * `single` - One player
          x-spec-enum-id: 07880104f29e0705
          title: Who enters
        day:
          type: string
          format: date
          nullable: true
          description: If it is all played in one room. Leave it empty for a cup played
            on nights at pubs.
        is_seeded:
          type: boolean
          title: Seeded
          description: Otherwise a Swiss's first round is drawn, and so is every round
            of a knockout.
        needs_check_in:
          type: boolean
          title: Only those who have checked in are drawn
        clubs_apart:
          type: boolean
          title: Keep those from the same pub apart where scores allow
        has_third_place:
          type: boolean
          title: A match for third place
        has_plate:
          type: boolean
          title: A plate for those who lose at the start
        round_minutes:
          type: integer
          maximum: 600
          minimum: 1
          title: Minutes on the clock
        lives:
          enum:
          - 1
          - 2
          type: integer
          description: |-
            * `1` - At its first defeat
            * `2` - At its second: it has two lives
          x-spec-enum-id: 81539100569f4bd0
          title: A side goes out
          minimum: 0
          maximum: 9223372036854775807
        replays_final:
          type: boolean
          title: The final is played again if the unbeaten side loses it
        table_each_game:
          type: boolean
          title: Each game of the card has its own table
          description: For teams in one room. It holds from the next match to be given
            a table.
      required:
      - format
      - name
      - season
    Delivery:
      type: object
      properties:
        message_id:
          type: string
          description: Its header `webhook-id`.
        kind:
          type: string
        change:
          type: integer
          nullable: true
          description: Its id in the feed.
        state:
          enum:
          - waiting
          - delivered
          - failed
          type: string
          description: |-
            * `waiting` - Waiting
            * `delivered` - Delivered
            * `failed` - Failed
          x-spec-enum-id: afadd52b92d70a60
        created_at:
          type: string
          format: date-time
        attempts:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        tried_at:
          type: string
          format: date-time
          nullable: true
        status:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
          description: The HTTP status of the last answer.
        error:
          type: string
          description: Why the last try failed.
      required:
      - change
      - kind
      - message_id
    DivisionMergeRequest:
      type: object
      properties:
        duplicate:
          type: integer
      required:
      - duplicate
    DrawRequest:
      type: object
      properties:
        round:
          type: integer
          maximum: 1000
          minimum: 1
        ties:
          type: array
          items:
            type: array
            items:
              type: integer
            maxItems: 2
            minItems: 2
          description: A draw made elsewhere, by the numbers in the round's hat, home
            side first.
          maxItems: 2000
      required:
      - round
    EnterRequest:
      type: object
      properties:
        teams:
          type: array
          items:
            type: integer
          maxItems: 2000
        players:
          type: array
          items:
            type: array
            items:
              type: integer
            maxItems: 2
            minItems: 1
          description: One list for each single or pair.
          maxItems: 2000
        pasted:
          type: string
          minLength: 1
          description: 'One a line: Ann Lee & Bob Cole (Red Lion).'
    Entrant:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        competition:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        came_from:
          type: integer
          readOnly: true
          nullable: true
        came_in:
          type: integer
          readOnly: true
          nullable: true
          description: A qualifier's place there.
        players:
          type: array
          items:
            type: integer
          readOnly: true
        club:
          type: integer
          nullable: true
          title: Pub
        seed:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        is_checked_in:
          type: boolean
          title: Checked in
        sits_out:
          type: boolean
          title: Sits out the next round
        fixed_table:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: Always at table
        has_left:
          type: boolean
      required:
      - came_from
      - came_in
      - competition
      - id
      - name
      - players
      - team
    EntrantRequest:
      type: object
      properties:
        club:
          type: integer
          nullable: true
          title: Pub
        seed:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        is_checked_in:
          type: boolean
          title: Checked in
        sits_out:
          type: boolean
          title: Sits out the next round
        fixed_table:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: Always at table
        has_left:
          type: boolean
    Entry:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        competition:
          type: integer
          readOnly: true
        team:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        club:
          type: integer
          readOnly: true
          nullable: true
          title: Pub
        seed:
          type: integer
          readOnly: true
          nullable: true
        withdrawal:
          type: string
          readOnly: true
          description: void, award, first_half or empty.
      required:
      - club
      - competition
      - id
      - name
      - seed
      - team
      - withdrawal
    EntryForm:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
        event:
          type: integer
          nullable: true
          description: A cup's id. Null for the form by which teams enter the season.
        is_open:
          type: boolean
          title: Open
        closes_on:
          type: string
          format: date
          nullable: true
          title: Last day to enter
          description: 'It closes at the end of that day. Empty: no closing date.'
        limit:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: Places
          description: 'In all, with any that you enter yourself. Empty: no limit.'
        intro:
          type: string
          title: A few words for the form
          description: Such as where, when and what it costs. Whoever sees the form
            can read them.
          maxLength: 2000
        url:
          type: string
          readOnly: true
          description: Its public page.
        why_closed:
          type: string
          readOnly: true
          description: Empty while it takes requests.
        places:
          allOf:
          - $ref: '#/components/schemas/Places'
          readOnly: true
      required:
      - id
      - places
      - season
      - url
      - why_closed
    EntryFormRequest:
      type: object
      properties:
        season:
          type: integer
        event:
          type: integer
          nullable: true
          description: A cup's id. Null for the form by which teams enter the season.
        is_open:
          type: boolean
          title: Open
        closes_on:
          type: string
          format: date
          nullable: true
          title: Last day to enter
          description: 'It closes at the end of that day. Empty: no closing date.'
        limit:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: Places
          description: 'In all, with any that you enter yourself. Empty: no limit.'
        intro:
          type: string
          title: A few words for the form
          description: Such as where, when and what it costs. Whoever sees the form
            can read them.
          maxLength: 2000
      required:
      - season
    EntryRequest:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        form:
          type: integer
        name:
          type: string
          description: A player's, or a team's.
          maxLength: 120
        partner:
          type: string
          maxLength: 120
        club:
          type: string
          title: Pub
          maxLength: 120
        contact_name:
          type: string
          title: Who to contact
          maxLength: 120
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        note:
          type: string
          maxLength: 500
        state:
          enum:
          - waiting
          - accepted
          - declined
          type: string
          description: |-
            * `waiting` - Waiting
            * `accepted` - Accepted
            * `declined` - Declined
          x-spec-enum-id: 74f971303cf0c8f4
          readOnly: true
        team:
          type: integer
          readOnly: true
          nullable: true
          description: The team, pair or single that it was accepted as.
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - created_at
      - form
      - id
      - name
      - state
      - team
    EntryRequestRequest:
      type: object
      properties:
        form:
          type: integer
        name:
          type: string
          minLength: 1
          description: A player's, or a team's.
          maxLength: 120
        partner:
          type: string
          maxLength: 120
        club:
          type: string
          title: Pub
          maxLength: 120
        contact_name:
          type: string
          title: Who to contact
          maxLength: 120
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        note:
          type: string
          maxLength: 500
      required:
      - form
      - name
    ErasureRequest:
      type: object
      properties:
        clear:
          type: array
          items:
            type: string
            minLength: 1
          description: 'The ids of the mentions to clear. Default: each likely text,
            and no photo.'
    Error:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        attr:
          type: string
          nullable: true
          description: The field at fault, such as games.2.record.
      required:
      - attr
      - code
      - detail
    Errors:
      type: object
      properties:
        type:
          type: string
          description: validation_error, client_error or server_error.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
      required:
      - errors
      - type
    ExceptionRequest:
      type: object
      properties:
        allowed:
          type: boolean
          default: true
          description: False takes the exception back.
    Fault:
      type: object
      properties:
        hand:
          type: integer
          nullable: true
        line:
          type: integer
          nullable: true
        message:
          type: string
        code:
          type: string
      required:
      - code
      - hand
      - line
      - message
    Fee:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        season:
          type: integer
        team:
          type: integer
        description:
          type: string
          title: What it is for
          maxLength: 120
        amount:
          type: number
          minimum: 0
        paid_on:
          type: string
          format: date
          nullable: true
      required:
      - amount
      - description
      - id
      - season
      - team
    FeeRequest:
      type: object
      properties:
        season:
          type: integer
        team:
          type: integer
        description:
          type: string
          minLength: 1
          title: What it is for
          maxLength: 120
        amount:
          type: number
          minimum: 0
        paid_on:
          type: string
          format: date
          nullable: true
      required:
      - amount
      - description
      - season
      - team
    Feed:
      type: object
      properties:
        count:
          type: integer
        next:
          type: string
          format: uri
          nullable: true
        previous:
          type: string
          format: uri
          nullable: true
        latest:
          type: integer
          description: The newest `id` of all, or 0. Start from it to skip the past.
        results:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
      required:
      - count
      - latest
      - next
      - previous
      - results
    FeedItem:
      type: object
      properties:
        id:
          type: integer
        kind:
          type: string
          description: 'Later releases add to these: result.confirmed, result.removed,
            import.stored, change.undone, fixture.moved, fixture.postponed, fixture.dated,
            fixture.added, fixture.swapped, fixture.removed, schedule.published, schedule.moved,
            schedule.put_back, schedule.new_night, schedule.new_venue, entry.withdrawn,
            entry.reinstated, entry.took_the_bye, entry.took_over, competition.deleted,
            round.drawn, round.paired, round.undone, round.changed, round.places_swapped,
            event.group_joined, entry.replaced, event.grouped, event.groups_undone,
            event.changed, event.finished, event.reopened, table.rebuilt, details.changed,
            notice.added, notice.changed, notice.deleted, rulebook.changed.'
        created_at:
          type: string
          format: date-time
        summary:
          type: string
          description: In words.
        fixture:
          type: integer
          nullable: true
          description: If it is about one in particular.
        fixtures:
          type: array
          items:
            type: integer
          description: Any that it names.
        competitions:
          type: array
          items:
            type: integer
        notice:
          type: integer
          nullable: true
      required:
      - competitions
      - created_at
      - fixture
      - fixtures
      - id
      - kind
      - notice
      - summary
    FinishRequest:
      type: object
      properties:
        is_finished:
          type: boolean
          default: true
          description: False reopens it.
    Fixture:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        competition:
          type: integer
          readOnly: true
        round:
          type: integer
          readOnly: true
          nullable: true
        state:
          enum:
          - arranged
          - postponed
          - bye
          type: string
          description: |-
            * `arranged` - Arranged
            * `postponed` - Postponed
            * `bye` - Bye
          x-spec-enum-id: 429c4edbd563f7b4
          readOnly: true
        home:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        away:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        venue:
          type: integer
          readOnly: true
          nullable: true
        table:
          type: integer
          readOnly: true
          nullable: true
        starts_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        proposed_start:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        proposed_by:
          type: string
          readOnly: true
          description: home, away or empty.
        revision:
          type: integer
          readOnly: true
          description: Goes up with each card, answer and change of sides.
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          - null
          type: string
          x-spec-enum-id: 3bc6e8e342f30161
          readOnly: true
          nullable: true
          description: |-
            The latest revision's.

            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
        result:
          allOf:
          - $ref: '#/components/schemas/ListedResult'
          readOnly: true
          nullable: true
          description: The last one confirmed.
        competition_name:
          type: string
          readOnly: true
        venue_name:
          type: string
          readOnly: true
          nullable: true
        day:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: 'In the league''s time zone: the day that it is on, or else
            the last day to play it.'
        play_by:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: Its round's last day.
      required:
      - away
      - competition
      - competition_name
      - day
      - home
      - id
      - play_by
      - proposed_by
      - proposed_start
      - result
      - revision
      - round
      - starts_at
      - state
      - status
      - table
      - venue
      - venue_name
    FixtureWithCard:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        competition:
          type: integer
          readOnly: true
        round:
          type: integer
          readOnly: true
          nullable: true
        state:
          enum:
          - arranged
          - postponed
          - bye
          type: string
          description: |-
            * `arranged` - Arranged
            * `postponed` - Postponed
            * `bye` - Bye
          x-spec-enum-id: 429c4edbd563f7b4
          readOnly: true
        home:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        away:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        venue:
          type: integer
          readOnly: true
          nullable: true
        table:
          type: integer
          readOnly: true
          nullable: true
        starts_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        proposed_start:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        proposed_by:
          type: string
          readOnly: true
          description: home, away or empty.
        revision:
          type: integer
          readOnly: true
          description: Goes up with each card, answer and change of sides.
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          - null
          type: string
          x-spec-enum-id: 3bc6e8e342f30161
          readOnly: true
          nullable: true
          description: |-
            The latest revision's.

            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
        result:
          allOf:
          - $ref: '#/components/schemas/ResultWithGames'
          readOnly: true
          nullable: true
          description: The last one confirmed.
        competition_name:
          type: string
          readOnly: true
        venue_name:
          type: string
          readOnly: true
          nullable: true
        day:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: 'In the league''s time zone: the day that it is on, or else
            the last day to play it.'
        play_by:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: Its round's last day.
      required:
      - away
      - competition
      - competition_name
      - day
      - home
      - id
      - play_by
      - proposed_by
      - proposed_start
      - result
      - revision
      - round
      - starts_at
      - state
      - status
      - table
      - venue
      - venue_name
    Found:
      type: object
      properties:
        hits:
          type: array
          items:
            $ref: '#/components/schemas/Hit'
        has_more:
          type: boolean
      required:
      - has_more
      - hits
    FriendlyRequest:
      type: object
      description: Give a record; or the rule set, with each side's score or the winning
        side.
      properties:
        players:
          type: array
          items:
            type: integer
          description: Two to four, in seat order.
        played_on:
          type: string
          format: date
          description: 'Default: today.'
        record:
          type: string
        rules:
          type: string
          maxLength: 60
        scores:
          type: array
          items:
            type: integer
          maxItems: 4
        winner:
          type: integer
          nullable: true
      required:
      - players
    Game:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        fixture:
          type: integer
          readOnly: true
          nullable: true
        line:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        played_on:
          type: string
          format: date
          nullable: true
          description: A friendly's date.
        rules:
          type: string
          description: A rule set, or any other game's name.
          maxLength: 120
        appearances:
          type: array
          items:
            $ref: '#/components/schemas/Appearance'
          readOnly: true
        scores:
          type: array
          items:
            type: integer
          readOnly: true
        winner:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          nullable: true
          description: Empty if drawn or unfinished.
        is_conceded:
          type: boolean
        record:
          type: string
          description: 'It names nobody: the appearances say who sat where.'
      required:
      - appearances
      - fixture
      - id
      - scores
    GameMeeting:
      type: object
      properties:
        game:
          type: integer
        day:
          type: string
          format: date
          nullable: true
        verdict:
          enum:
          - won
          - drawn
          - lost
          type: string
          description: |-
            * `won` - won
            * `drawn` - drawn
            * `lost` - lost
          x-spec-enum-id: 5be0bceffb8b968e
        section:
          type: string
      required:
      - day
      - game
      - section
      - verdict
    GameOnCard:
      type: object
      description: Give the winner, or the scores, or a record. Where more is given,
        the parts must agree.
      properties:
        line:
          type: integer
          description: Its place on the card; by default, in the list. A best-of,
            or a race, repeats its lines.
        home_players:
          type: array
          items:
            type: integer
          maxItems: 3
        away_players:
          type: array
          items:
            type: integer
          maxItems: 3
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
        drawn:
          type: boolean
        conceded:
          type: boolean
        home_score:
          type: integer
          nullable: true
        away_score:
          type: integer
          nullable: true
        record:
          type: string
          description: The home side sits at A, and C.
        home_names:
          type: array
          items:
            type: string
          description: Of `home_players`, in order.
        away_names:
          type: array
          items:
            type: string
      required:
      - away_names
      - home_names
    GroupsRequest:
      type: object
      properties:
        count:
          type: integer
          maximum: 26
          minimum: 1
      required:
      - count
    Hand:
      type: object
      properties:
        end:
          type: string
          nullable: true
          description: out, blocked, target, or null if unfinished.
        scores:
          type: array
          items:
            type: integer
      required:
      - end
      - scores
    HeadToHead:
      type: object
      properties:
        matches:
          $ref: '#/components/schemas/Tally'
        scored:
          type: number
        against:
          type: number
        meetings:
          type: array
          items:
            $ref: '#/components/schemas/MatchMeeting'
      required:
      - against
      - matches
      - meetings
      - scored
    History:
      type: object
      properties:
        revisions:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
        flags:
          type: array
          items:
            type: string
          description: Ineligible players on the latest card.
        counts_at:
          type: string
          format: date-time
          nullable: true
          description: When the card that waits will count, if nobody answers it.
      required:
      - counts_at
      - flags
      - revisions
    Hit:
      type: object
      properties:
        kind:
          enum:
          - team
          - player
          - club
          - competition
          - rule_book
          - notice
          - page
          type: string
          description: |-
            * `team` - team
            * `player` - player
            * `club` - club
            * `competition` - competition
            * `rule_book` - rule_book
            * `notice` - notice
            * `page` - page
          x-spec-enum-id: 81eb68bbb28ed49e
        id:
          type: integer
          description: For the rule book, its revision.
        name:
          type: string
        detail:
          type: string
          description: Such as a player's team.
      required:
      - detail
      - id
      - kind
      - name
    Honour:
      type: object
      properties:
        section:
          type: string
          description: Empty, unless it is for one section of the card.
        competition:
          $ref: '#/components/schemas/Named'
        winners:
          type: array
          items:
            $ref: '#/components/schemas/Named'
          description: Empty until it is decided.
        runners_up:
          type: array
          items:
            $ref: '#/components/schemas/Named'
      required:
      - competition
      - runners_up
      - section
      - winners
    InSection:
      type: object
      properties:
        name:
          type: string
          description: Empty for the games that were in no section.
        games:
          $ref: '#/components/schemas/Tally'
      required:
      - games
      - name
    IntoDivisionRequest:
      type: object
      properties:
        division:
          type: integer
          description: For a season's form.
    Job:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        kind:
          enum:
          - schedule
          - pair
          - ratings
          - import
          - undo_import
          type: string
          description: |-
            * `schedule` - Working out the fixtures
            * `pair` - Pairing the next round
            * `ratings` - Working out the ratings
            * `import` - Reading a spreadsheet
            * `undo_import` - Undoing an import
          x-spec-enum-id: cc32d350f2668e7a
        state:
          enum:
          - waiting
          - running
          - done
          - failed
          type: string
          description: |-
            * `waiting` - Waiting
            * `running` - Running
            * `done` - Done
            * `failed` - Failed
          x-spec-enum-id: 42bf120073247f15
        progress:
          type: integer
          maximum: 100
          minimum: 0
          description: Out of 100.
        outcome: {}
        error:
          type: string
        is_cancelled:
          type: boolean
          description: It has been told to stop. Once it has, it is failed, and stored
            nothing.
        created_at:
          type: string
          format: date-time
      required:
      - id
      - kind
      - progress
    Key:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        kind:
          enum:
          - token
          - link
          - invitation
          type: string
          description: |-
            * `token` - API token
            * `link` - Private link
            * `invitation` - Invitation
          x-spec-enum-id: 6ce7e4471d174a73
        role:
          enum:
          - reader
          - scorer
          - captain
          - assistant
          - secretary
          type: string
          description: |-
            * `reader` - Read only
            * `scorer` - Scorer
            * `captain` - Captain
            * `assistant` - Assistant
            * `secretary` - Secretary
          x-spec-enum-id: 3a0f820aae1be0fd
        label:
          type: string
          maxLength: 120
        team:
          type: integer
          nullable: true
        competition:
          type: integer
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        expires_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        revoked_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
      required:
      - created_at
      - expires_at
      - id
      - revoked_at
      - role
    KeyRequest:
      type: object
      properties:
        kind:
          enum:
          - token
          - link
          - invitation
          type: string
          description: |-
            * `token` - API token
            * `link` - Private link
            * `invitation` - Invitation
          x-spec-enum-id: 6ce7e4471d174a73
        role:
          enum:
          - reader
          - scorer
          - captain
          - assistant
          - secretary
          type: string
          description: |-
            * `reader` - Read only
            * `scorer` - Scorer
            * `captain` - Captain
            * `assistant` - Assistant
            * `secretary` - Secretary
          x-spec-enum-id: 3a0f820aae1be0fd
        label:
          type: string
          maxLength: 120
        team:
          type: integer
          nullable: true
        competition:
          type: integer
          nullable: true
      required:
      - role
    Lead:
      type: object
      properties:
        criterion:
          type: string
        ours:
          type: number
          nullable: true
        theirs:
          type: number
          nullable: true
      required:
      - criterion
      - ours
      - theirs
    League:
      type: object
      properties:
        slug:
          type: string
          readOnly: true
          title: Short name for the web address
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          maxLength: 120
        about:
          type: string
          title: A line about the league
          maxLength: 300
        time_zone:
          type: string
          description: Such as Europe/London.
        language:
          enum:
          - en
          - es
          type: string
          x-spec-enum-id: 90b58b0cd02404cf
          description: |-
            Of its pages, emails and calendars. A visitor can choose another for the pages.

            * `en` - English
            * `es` - Español
        venue_word:
          enum:
          - pub
          - club
          type: string
          description: |-
            * `pub` - Pub
            * `club` - Club
          x-spec-enum-id: 1a87e4b5c72ce32e
          title: What do you call a place where teams play?
        currency:
          type: string
          title: Currency of fees and fines
          maxLength: 3
        colour:
          oneOf:
          - type: string
            pattern: ^#[0-9a-fA-F]{6}$
            maxLength: 7
          - type: string
            maxLength: 0
        logo:
          type: string
          format: uri
          readOnly: true
          nullable: true
          description: In a private league, it needs the token.
        is_public:
          type: boolean
          title: Anyone may see the tables and results
        confirmation:
          enum:
          - needed
          - automatic
          - none
          type: string
          description: |-
            * `needed` - When the other captain or a secretary confirms it
            * `automatic` - When it is confirmed, or after some days with no answer
            * `none` - At once
          x-spec-enum-id: 0a5e7a459b60ad89
          title: When does a captain's card count?
        confirm_after_days:
          type: integer
          maximum: 60
          minimum: 1
          title: Days to wait for an answer
        mails_news:
          type: boolean
          title: Email captains the news of their own matches
          description: A card to confirm, a dispute, a date proposed, a match moved
            and a cup draw.
      required:
      - logo
      - name
      - slug
    LeagueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        about:
          type: string
          title: A line about the league
          maxLength: 300
        time_zone:
          type: string
          description: Such as Europe/London.
        language:
          enum:
          - en
          - es
          type: string
          x-spec-enum-id: 90b58b0cd02404cf
          description: |-
            Of its pages, emails and calendars. A visitor can choose another for the pages.

            * `en` - English
            * `es` - Español
        venue_word:
          enum:
          - pub
          - club
          type: string
          description: |-
            * `pub` - Pub
            * `club` - Club
          x-spec-enum-id: 1a87e4b5c72ce32e
          title: What do you call a place where teams play?
        currency:
          type: string
          title: Currency of fees and fines
          maxLength: 3
        colour:
          oneOf:
          - type: string
            pattern: ^#[0-9a-fA-F]{6}$
            maxLength: 7
          - type: string
            maxLength: 0
        new_logo:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG or WebP, in base64. Null removes the one that is
            there.
        is_public:
          type: boolean
          title: Anyone may see the tables and results
        confirmation:
          enum:
          - needed
          - automatic
          - none
          type: string
          description: |-
            * `needed` - When the other captain or a secretary confirms it
            * `automatic` - When it is confirmed, or after some days with no answer
            * `none` - At once
          x-spec-enum-id: 0a5e7a459b60ad89
          title: When does a captain's card count?
        confirm_after_days:
          type: integer
          maximum: 60
          minimum: 1
          title: Days to wait for an answer
        mails_news:
          type: boolean
          title: Email captains the news of their own matches
          description: A card to confirm, a dispute, a date proposed, a match moved
            and a cup draw.
      required:
      - name
    LeavingRequest:
      type: object
      properties:
        ends_on:
          type: string
          format: date
      required:
      - ends_on
    ListedLeague:
      type: object
      properties:
        slug:
          type: string
          title: Short name for the web address
          maxLength: 50
          pattern: ^[-a-zA-Z0-9_]+$
        name:
          type: string
          maxLength: 120
        about:
          type: string
          title: A line about the league
          maxLength: 300
        time_zone:
          type: string
          readOnly: true
          description: Such as Europe/London.
        language:
          enum:
          - en
          - es
          type: string
          x-spec-enum-id: 90b58b0cd02404cf
          description: |-
            Of its pages, emails and calendars. A visitor can choose another for the pages.

            * `en` - English
            * `es` - Español
        url:
          type: string
          format: uri
          readOnly: true
          description: Its routes begin so.
      required:
      - name
      - slug
      - time_zone
      - url
    ListedResult:
      type: object
      properties:
        revision:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          type: string
          description: |-
            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
          x-spec-enum-id: 3bc6e8e342f30161
        outcome:
          enum:
          - played
          - walkover
          - both_forfeit
          - abandoned
          - awarded
          - void
          - unplayed
          type: string
          description: |-
            * `played` - Played
            * `walkover` - Walkover
            * `both_forfeit` - Both sides forfeited
            * `abandoned` - Abandoned
            * `awarded` - Awarded
            * `void` - Void
            * `unplayed` - Not played yet
          x-spec-enum-id: 67bba4bf6004a0a7
        home_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        away_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        awarded_to:
          enum:
          - home
          - away
          - ''
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          nullable: true
        home_games:
          type: number
          nullable: true
          title: Games won at home
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        away_games:
          type: number
          nullable: true
          title: Games won away
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        sections:
          type: array
          items:
            $ref: '#/components/schemas/Section'
          readOnly: true
        decider:
          enum:
          - home
          - away
          - ''
          type: string
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameOnCard'
          description: Only if the list is asked for its `games`.
      required:
      - awarded_to
      - decider
      - revision
      - sections
      - status
      - winner
    MatchMeeting:
      type: object
      properties:
        fixture:
          type: integer
        day:
          type: string
          format: date
          nullable: true
        at_home:
          type: boolean
        scored:
          type: number
        against:
          type: number
        verdict:
          enum:
          - won
          - drawn
          - lost
          type: string
          description: |-
            * `won` - won
            * `drawn` - drawn
            * `lost` - lost
          x-spec-enum-id: 5be0bceffb8b968e
      required:
      - against
      - at_home
      - day
      - fixture
      - scored
      - verdict
    Mention:
      type: object
      properties:
        id:
          type: string
        where:
          type: string
        excerpt:
          type: string
          description: Empty for a photo.
        is_likely:
          type: boolean
          description: A whole name that is theirs alone, or a card that they are
            on.
      required:
      - excerpt
      - id
      - is_likely
      - where
    MergeRequest:
      type: object
      properties:
        duplicate:
          type: integer
        team:
          type: integer
          description: If the two are registered with different teams, the one that
            they are with now.
      required:
      - duplicate
    MoveRequest:
      type: object
      properties:
        anyway:
          type: boolean
          default: false
          description: Go ahead despite any clash.
        fixtures:
          type: array
          items:
            type: integer
        days:
          type: integer
          maximum: 366
          minimum: -366
      required:
      - days
      - fixtures
    MoveWeekRequest:
      type: object
      properties:
        anyway:
          type: boolean
          default: false
          description: Go ahead despite any clash.
        week:
          type: string
          format: date
          description: Any day of it, from Monday to Sunday.
        competition:
          type: integer
          nullable: true
          description: Only this division's matches.
        days:
          type: integer
          maximum: 366
          minimum: -366
        put_back:
          type: boolean
          default: false
          description: 'Instead of `days`: this week and every later one go back by
            a week.'
      required:
      - week
    Named:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    NewEntryRequest:
      type: object
      properties:
        competition:
          type: integer
        team:
          type: integer
        takes_the_bye:
          type: boolean
          default: false
        instead_of:
          type: integer
          description: A withdrawn entry, whose matches it takes over.
      required:
      - competition
      - team
    NewFixtureRequest:
      type: object
      properties:
        competition:
          type: integer
        home:
          type: integer
          description: A team's id.
        away:
          type: integer
          description: A team's id.
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: With none, it is postponed.
        venue:
          type: integer
          nullable: true
          description: 'Default: the home team''s.'
      required:
      - away
      - competition
      - home
    NewKey:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        kind:
          enum:
          - token
          - link
          - invitation
          type: string
          description: |-
            * `token` - API token
            * `link` - Private link
            * `invitation` - Invitation
          x-spec-enum-id: 6ce7e4471d174a73
        role:
          enum:
          - reader
          - scorer
          - captain
          - assistant
          - secretary
          type: string
          description: |-
            * `reader` - Read only
            * `scorer` - Scorer
            * `captain` - Captain
            * `assistant` - Assistant
            * `secretary` - Secretary
          x-spec-enum-id: 3a0f820aae1be0fd
        label:
          type: string
          maxLength: 120
        team:
          type: integer
          nullable: true
        competition:
          type: integer
          nullable: true
        created_at:
          type: string
          format: date-time
          readOnly: true
        expires_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        revoked_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        secret:
          type: string
          readOnly: true
          description: The token, or the whole link. It is given only now.
      required:
      - created_at
      - expires_at
      - id
      - revoked_at
      - role
      - secret
    NewUploadRequest:
      type: object
      properties:
        kind:
          enum:
          - results
          - teams
          - players
          - season
          type: string
          description: |-
            * `results` - Results or fixtures
            * `teams` - Teams and their pubs
            * `players` - Players
            * `season` - A season's workbook from Matador
          x-spec-enum-id: a4bf3ca70834c4b6
        season:
          type: string
          description: A name.
          maxLength: 120
        division:
          type: string
          description: A name, for rows that give none.
          maxLength: 120
        encoding:
          type: string
          description: 'Of a text file, such as cp1250. Empty: detected.'
          maxLength: 40
        day_first:
          type: boolean
          nullable: true
        columns:
          type: object
          additionalProperties:
            type: integer
            nullable: true
          description: By field, counting from 0.
        same_as:
          type: object
          additionalProperties:
            type: string
          description: From a new name to the one that is meant.
        overwrite:
          type: array
          items:
            type: integer
          description: Fixtures whose conflict the file wins.
        overwrite_all:
          type: boolean
        replace:
          type: object
          additionalProperties:
            type: boolean
          description: By the `fixture` of each of the preview's `replacements`, whether
            to make it.
        replace_all:
          type: boolean
          nullable: true
          description: 'The same for the rest. Null: those that are plain.'
        file:
          type: string
          format: binary
        text:
          type: string
          minLength: 1
          description: Instead of a file.
        confirm:
          type: boolean
          default: false
          description: Import it without waiting for a preview.
    NewWebhook:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        url:
          type: string
          title: Address
          format: uri
          maxLength: 500
        kinds:
          type: array
          items:
            type: string
          description: 'Any of the feed''s kinds. Empty: all, with those that later
            releases add.'
          maxItems: 38
        is_on:
          type: boolean
          title: Switched on
        failing_since:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        gave_up_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          description: When Matador switched it off.
        secret:
          type: string
          readOnly: true
          description: To check signatures with. It is given only now.
      required:
      - failing_since
      - gave_up_at
      - id
      - secret
      - url
    Notice:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        title:
          type: string
          title: Heading
          maxLength: 120
        text:
          type: string
          title: Notice
          maxLength: 5000
        html:
          type: string
          readOnly: true
          description: The Markdown as HTML, safe to put in a page.
        is_pinned:
          type: boolean
          title: Keep it above newer notices
        posted_on:
          type: string
          format: date
          readOnly: true
        shown_until:
          type: string
          format: date
          nullable: true
          title: Last day on the front page
          description: After that it is still among the league's notices.
        attachment:
          type: string
          format: uri
          readOnly: true
          nullable: true
          description: In a private league, it needs the token.
      required:
      - attachment
      - html
      - id
      - posted_on
      - title
    NoticeRequest:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          title: Heading
          maxLength: 120
        text:
          type: string
          title: Notice
          maxLength: 5000
        is_pinned:
          type: boolean
          title: Keep it above newer notices
        shown_until:
          type: string
          format: date
          nullable: true
          title: Last day on the front page
          description: After that it is still among the league's notices.
        new_attachment:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG, WebP or PDF, in base64. Null removes the one that
            is there.
      required:
      - title
    Overtaken:
      type: object
      properties:
        type:
          type: string
          description: validation_error, client_error or server_error.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
        current:
          $ref: '#/components/schemas/RuleBook'
      required:
      - current
      - errors
      - type
    Page:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        title:
          type: string
          title: Heading
          description: It goes in the menu too.
          maxLength: 40
        text:
          type: string
          maxLength: 20000
        html:
          type: string
          readOnly: true
          description: The Markdown as HTML, safe to put in a page.
        position:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place in the list
          description: 1 comes first. Leave this empty to put it last.
      required:
      - html
      - id
      - title
    PageRequest:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          title: Heading
          description: It goes in the menu too.
          maxLength: 40
        text:
          type: string
          maxLength: 20000
        position:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place in the list
          description: 1 comes first. Leave this empty to put it last.
      required:
      - title
    PaginatedAdjustmentList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
    PaginatedBlockedDateList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockedDate'
    PaginatedChangeList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Change'
    PaginatedClubList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Club'
    PaginatedCompetitionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Competition'
    PaginatedCupList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Cup'
    PaginatedDeliveryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
    PaginatedEntrantList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entrant'
    PaginatedEntryFormList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/EntryForm'
    PaginatedEntryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
    PaginatedEntryRequestList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/EntryRequest'
    PaginatedFeeList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Fee'
    PaginatedFixtureList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Fixture'
    PaginatedGameList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
    PaginatedJobList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Job'
    PaginatedKeyList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Key'
    PaginatedListedLeagueList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/ListedLeague'
    PaginatedMentionList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Mention'
    PaginatedNoticeList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
    PaginatedPageList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Page'
    PaginatedPlayerList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Player'
    PaginatedRatingList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
    PaginatedRegistrationList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Registration'
    PaginatedRemovedMatchList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/RemovedMatch'
    PaginatedRoundList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
    PaginatedSeasonHonoursList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonHonours'
    PaginatedSeasonList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
    PaginatedSponsorList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Sponsor'
    PaginatedTeamList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Team'
    PaginatedUploadList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Upload'
    PaginatedWarningList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
    PaginatedWebhookList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
    PairRequest:
      type: object
      properties:
        round:
          type: integer
          maximum: 1000
          minimum: 1
        allow_repeats:
          type: boolean
          default: false
      required:
      - round
    Pairing:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        competition:
          type: integer
          readOnly: true
        round:
          type: integer
          readOnly: true
          nullable: true
        state:
          enum:
          - arranged
          - postponed
          - bye
          type: string
          description: |-
            * `arranged` - Arranged
            * `postponed` - Postponed
            * `bye` - Bye
          x-spec-enum-id: 429c4edbd563f7b4
          readOnly: true
        home:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        away:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        venue:
          type: integer
          readOnly: true
          nullable: true
        table:
          type: integer
          readOnly: true
          nullable: true
        starts_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        proposed_start:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        proposed_by:
          type: string
          readOnly: true
          description: home, away or empty.
        revision:
          type: integer
          readOnly: true
          description: Goes up with each card, answer and change of sides.
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          - null
          type: string
          x-spec-enum-id: 3bc6e8e342f30161
          readOnly: true
          nullable: true
          description: |-
            The latest revision's.

            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
        result:
          allOf:
          - $ref: '#/components/schemas/Result'
          readOnly: true
          nullable: true
          description: The last one confirmed.
        home_partner:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        away_partner:
          allOf:
          - $ref: '#/components/schemas/Side'
          readOnly: true
          nullable: true
        reason:
          type: string
          readOnly: true
          description: Why these sides meet.
        tie:
          type: integer
          readOnly: true
          nullable: true
          description: Its number in a knockout.
        first_leg:
          type: integer
          readOnly: true
          nullable: true
        home_from:
          type: integer
          readOnly: true
          nullable: true
        away_from:
          type: integer
          readOnly: true
          nullable: true
        takes_losers:
          type: boolean
          readOnly: true
          description: Of the ties that feed it, not their winners.
        loser_at:
          enum:
          - home
          - away
          - ''
          type: string
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          description: |-
            Where one side alone is the loser of an earlier tie.

            * `home` - Home
            * `away` - Away
        number_in_series:
          type: integer
          readOnly: true
          nullable: true
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableGame'
          readOnly: true
          description: Where each game has its own.
      required:
      - away
      - away_from
      - away_partner
      - competition
      - first_leg
      - home
      - home_from
      - home_partner
      - id
      - loser_at
      - number_in_series
      - proposed_by
      - proposed_start
      - reason
      - result
      - revision
      - round
      - starts_at
      - state
      - status
      - table
      - tables
      - takes_losers
      - tie
      - venue
    PartnerRequest:
      type: object
      properties:
        leaving:
          type: integer
        joining:
          type: integer
      required:
      - joining
      - leaving
    PatchedBlockedDateRequest:
      type: object
      properties:
        season:
          type: integer
        date:
          type: string
          format: date
        club:
          type: integer
          nullable: true
          title: Pub
        team:
          type: integer
          nullable: true
        reason:
          type: string
          maxLength: 120
    PatchedChoicesRequest:
      type: object
      properties:
        kind:
          enum:
          - results
          - teams
          - players
          - season
          type: string
          description: |-
            * `results` - Results or fixtures
            * `teams` - Teams and their pubs
            * `players` - Players
            * `season` - A season's workbook from Matador
          x-spec-enum-id: a4bf3ca70834c4b6
        season:
          type: string
          description: A name.
          maxLength: 120
        division:
          type: string
          description: A name, for rows that give none.
          maxLength: 120
        encoding:
          type: string
          description: 'Of a text file, such as cp1250. Empty: detected.'
          maxLength: 40
        day_first:
          type: boolean
          nullable: true
        columns:
          type: object
          additionalProperties:
            type: integer
            nullable: true
          description: By field, counting from 0.
        same_as:
          type: object
          additionalProperties:
            type: string
          description: From a new name to the one that is meant.
        overwrite:
          type: array
          items:
            type: integer
          description: Fixtures whose conflict the file wins.
        overwrite_all:
          type: boolean
        replace:
          type: object
          additionalProperties:
            type: boolean
          description: By the `fixture` of each of the preview's `replacements`, whether
            to make it.
        replace_all:
          type: boolean
          nullable: true
          description: 'The same for the rest. Null: those that are plain.'
    PatchedClubRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        address:
          type: string
          maxLength: 300
        phone:
          type: string
          description: It is shown on the site.
          maxLength: 40
        map_link:
          title: Link to a map
          description: Find it on any map, choose Share, and paste the link.
          oneOf:
          - type: string
            format: uri
            maxLength: 1000
          - type: string
            maxLength: 0
        capacity:
          type: integer
          maximum: 999
          minimum: 1
          title: Home matches it can host in one night
        is_archived:
          type: boolean
          title: Archived
    PatchedCompetitionRequest:
      type: object
      properties:
        season:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 120
        tier:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          description: 1 is the top division.
        meetings:
          type: integer
          maximum: 4
          minimum: 1
          title: Times the teams meet
        promoted:
          type: integer
          maximum: 9999
          minimum: 0
          title: Teams that go up
        relegated:
          type: integer
          maximum: 9999
          minimum: 0
          title: Teams that go down
        match_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          title: Its own match night
          description: |-
            Empty: the season's.

            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          minimum: 0
          maximum: 9223372036854775807
        match_time:
          type: string
          example: '20:30'
          nullable: true
          description: 'Null: the season''s.'
        card_format: {}
        tiebreaks: {}
        rank_by:
          enum:
          - points
          - average
          type: string
          description: |-
            * `points` - points
            * `average` - points for each match played
          x-spec-enum-id: cb4684e6980e0d1d
          title: Teams are ranked by
        win:
          type: number
          title: Points for a win
          maximum: 9999
          minimum: 0
        draw:
          type: number
          title: Points for a draw
          maximum: 9999
          minimum: 0
        loss:
          type: number
          title: Points for a loss
          maximum: 9999
          minimum: 0
        per_game:
          type: number
          title: Points for each game won
          maximum: 9999
          minimum: 0
        close_loss_bonus:
          type: number
          title: Bonus for a close loss
          maximum: 9999
          minimum: 0
        close_loss_margin:
          type: number
          title: A close loss is by at most
          maximum: 9999
          minimum: 0
        big_win_bonus:
          type: number
          title: Bonus for a big win
          maximum: 9999
          minimum: 0
        big_win_margin:
          type: number
          title: A big win is by at least
          maximum: 9999
          minimum: 0
        walkover_for:
          type: number
          title: A walkover's score for the winners
          maximum: 9999
          minimum: 0
        walkover_against:
          type: number
          title: A walkover's score for the losers
          maximum: 9999
          minimum: 0
        both_forfeit_against:
          type: number
          title: The score against each side if neither turns up
          maximum: 9999
          minimum: 0
        forfeit_penalty:
          type: number
          title: Points off for not turning up
          maximum: 9999
          minimum: 0
        conceded_game_penalty:
          type: number
          title: Points off for a game conceded
          maximum: 9999
          minimum: 0
        abandoned_counts_as:
          enum:
          - stands
          - draw
          - void
          type: string
          description: |-
            * `stands` - the score when it stopped
            * `draw` - a draw
            * `void` - void
          x-spec-enum-id: d992c76dfe85506c
          title: An abandoned match counts as
        awarded_counts_as:
          enum:
          - walkover
          - stands
          type: string
          description: |-
            * `walkover` - a walkover
            * `stands` - their win, with the card's score
          x-spec-enum-id: ce15332f1261615d
          title: A match awarded to the other side counts as
        won_on:
          enum:
          - score
          - games
          - games_then_score
          type: string
          description: |-
            * `score` - the scores added up
            * `games` - games
            * `games_then_score` - games, and then the scores added up
          x-spec-enum-id: 0fd5716acaa5773d
          title: A match is won on
        per_game_counts:
          enum:
          - games
          - score
          type: string
          description: |-
            * `games` - each game won
            * `score` - each point of the scores added up
          x-spec-enum-id: 5ab9e3be03049c91
          title: The points for a game are given for
        bye_points:
          type: number
          nullable: true
          title: Points for a bye
          description: 'Empty: the same as a walkover.'
          maximum: 9999
          minimum: 0
        bye_score:
          type: number
          nullable: true
          title: A bye's score
          description: 'Empty: none, and half the target in effectiveness.'
          maximum: 9999
          minimum: 0
    PatchedCupRequest:
      type: object
      properties:
        season:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 120
        format:
          enum:
          - league
          - swiss
          - knockout
          - mixer
          type: string
          x-spec-enum-id: 76483795210a19e9
          description: |-
            A group is a league.

            * `league` - League
            * `swiss` - Swiss
            * `knockout` - Knockout
            * `mixer` - Mixer
        entrants:
          enum:
          - squad
          - pair
          - single
          type: string
          description: |-
            * `squad` - Team
            * `pair` - Pair
            * `single` - One player
          x-spec-enum-id: 07880104f29e0705
          title: Who enters
        day:
          type: string
          format: date
          nullable: true
          description: If it is all played in one room. Leave it empty for a cup played
            on nights at pubs.
        is_seeded:
          type: boolean
          title: Seeded
          description: Otherwise a Swiss's first round is drawn, and so is every round
            of a knockout.
        needs_check_in:
          type: boolean
          title: Only those who have checked in are drawn
        clubs_apart:
          type: boolean
          title: Keep those from the same pub apart where scores allow
        has_third_place:
          type: boolean
          title: A match for third place
        has_plate:
          type: boolean
          title: A plate for those who lose at the start
        round_minutes:
          type: integer
          maximum: 600
          minimum: 1
          title: Minutes on the clock
        lives:
          enum:
          - 1
          - 2
          type: integer
          description: |-
            * `1` - At its first defeat
            * `2` - At its second: it has two lives
          x-spec-enum-id: 81539100569f4bd0
          title: A side goes out
          minimum: 0
          maximum: 9223372036854775807
        replays_final:
          type: boolean
          title: The final is played again if the unbeaten side loses it
        table_each_game:
          type: boolean
          title: Each game of the card has its own table
          description: For teams in one room. It holds from the next match to be given
            a table.
    PatchedEntrantRequest:
      type: object
      properties:
        club:
          type: integer
          nullable: true
          title: Pub
        seed:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        is_checked_in:
          type: boolean
          title: Checked in
        sits_out:
          type: boolean
          title: Sits out the next round
        fixed_table:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: Always at table
        has_left:
          type: boolean
    PatchedEntryFormRequest:
      type: object
      properties:
        season:
          type: integer
        event:
          type: integer
          nullable: true
          description: A cup's id. Null for the form by which teams enter the season.
        is_open:
          type: boolean
          title: Open
        closes_on:
          type: string
          format: date
          nullable: true
          title: Last day to enter
          description: 'It closes at the end of that day. Empty: no closing date.'
        limit:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: Places
          description: 'In all, with any that you enter yourself. Empty: no limit.'
        intro:
          type: string
          title: A few words for the form
          description: Such as where, when and what it costs. Whoever sees the form
            can read them.
          maxLength: 2000
    PatchedEntryRequestRequest:
      type: object
      properties:
        form:
          type: integer
        name:
          type: string
          minLength: 1
          description: A player's, or a team's.
          maxLength: 120
        partner:
          type: string
          maxLength: 120
        club:
          type: string
          title: Pub
          maxLength: 120
        contact_name:
          type: string
          title: Who to contact
          maxLength: 120
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        note:
          type: string
          maxLength: 500
    PatchedFeeRequest:
      type: object
      properties:
        season:
          type: integer
        team:
          type: integer
        description:
          type: string
          minLength: 1
          title: What it is for
          maxLength: 120
        amount:
          type: number
          minimum: 0
        paid_on:
          type: string
          format: date
          nullable: true
    PatchedLeagueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        about:
          type: string
          title: A line about the league
          maxLength: 300
        time_zone:
          type: string
          description: Such as Europe/London.
        language:
          enum:
          - en
          - es
          type: string
          x-spec-enum-id: 90b58b0cd02404cf
          description: |-
            Of its pages, emails and calendars. A visitor can choose another for the pages.

            * `en` - English
            * `es` - Español
        venue_word:
          enum:
          - pub
          - club
          type: string
          description: |-
            * `pub` - Pub
            * `club` - Club
          x-spec-enum-id: 1a87e4b5c72ce32e
          title: What do you call a place where teams play?
        currency:
          type: string
          title: Currency of fees and fines
          maxLength: 3
        colour:
          oneOf:
          - type: string
            pattern: ^#[0-9a-fA-F]{6}$
            maxLength: 7
          - type: string
            maxLength: 0
        new_logo:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG or WebP, in base64. Null removes the one that is
            there.
        is_public:
          type: boolean
          title: Anyone may see the tables and results
        confirmation:
          enum:
          - needed
          - automatic
          - none
          type: string
          description: |-
            * `needed` - When the other captain or a secretary confirms it
            * `automatic` - When it is confirmed, or after some days with no answer
            * `none` - At once
          x-spec-enum-id: 0a5e7a459b60ad89
          title: When does a captain's card count?
        confirm_after_days:
          type: integer
          maximum: 60
          minimum: 1
          title: Days to wait for an answer
        mails_news:
          type: boolean
          title: Email captains the news of their own matches
          description: A card to confirm, a dispute, a date proposed, a match moved
            and a cup draw.
    PatchedNoticeRequest:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          title: Heading
          maxLength: 120
        text:
          type: string
          title: Notice
          maxLength: 5000
        is_pinned:
          type: boolean
          title: Keep it above newer notices
        shown_until:
          type: string
          format: date
          nullable: true
          title: Last day on the front page
          description: After that it is still among the league's notices.
        new_attachment:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG, WebP or PDF, in base64. Null removes the one that
            is there.
    PatchedPageRequest:
      type: object
      properties:
        title:
          type: string
          minLength: 1
          title: Heading
          description: It goes in the menu too.
          maxLength: 40
        text:
          type: string
          maxLength: 20000
        position:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place in the list
          description: 1 comes first. Leave this empty to put it last.
    PatchedPlayerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        is_archived:
          type: boolean
          title: Archived
    PatchedRoundRequest:
      type: object
      properties:
        night:
          type: string
          format: date
          nullable: true
        play_by:
          type: string
          format: date
          nullable: true
        venue:
          type: integer
          nullable: true
          title: Neutral venue
        has_two_legs:
          type: boolean
          title: Two legs, on aggregate
        best_of:
          enum:
          - 1
          - 3
          - 5
          type: integer
          description: |-
            * `1` - One match
            * `3` - The best of three matches
            * `5` - The best of five matches
          x-spec-enum-id: 0994629e42fd2117
          title: A tie is
          minimum: 0
          maximum: 9223372036854775807
        second_night:
          type: string
          format: date
          nullable: true
          title: Night of the second leg
        card_format:
          description: 'Empty: the competition''s.'
    PatchedSeasonRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
          nullable: true
          title: Must end by
        match_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          type: integer
          description: |-
            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          x-spec-enum-id: 5ab681421f8d7f63
          minimum: 0
          maximum: 9223372036854775807
        match_time:
          type: string
          example: '20:30'
        max_squad:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: The most players in a squad
        signings_close_on:
          type: string
          format: date
          nullable: true
          title: Last date for signings
    PatchedSponsorRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        website:
          oneOf:
          - type: string
            format: uri
            maxLength: 1000
          - type: string
            maxLength: 0
        new_logo:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG or WebP, in base64. Null removes the one that is
            there.
        position:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place in the list
          description: 1 comes first. Leave this empty to put it last.
    PatchedTeamRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 243
        club:
          type: integer
          nullable: true
          title: Pub
        captain:
          type: integer
          nullable: true
        home_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          title: Its own home night
          description: |-
            Empty: its division's.

            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          minimum: 0
          maximum: 9223372036854775807
        is_archived:
          type: boolean
          title: Archived
        new_badge:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG or WebP, in base64. Null removes the one that is
            there.
    PatchedWebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          title: Address
          format: uri
          maxLength: 500
        kinds:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Any of the feed''s kinds. Empty: all, with those that later
            releases add.'
          maxItems: 38
        is_on:
          type: boolean
          title: Switched on
    Places:
      type: object
      properties:
        taken:
          type: integer
          description: By whoever is in and has not withdrawn, however they came.
        free:
          type: integer
          nullable: true
          description: Null if there is no limit.
        asked_for:
          type: integer
          description: By the requests that wait.
      required:
      - asked_for
      - free
      - taken
    PlacingRequest:
      type: object
      properties:
        entry:
          type: integer
        division:
          type: integer
          nullable: true
          description: This season's division whose successor it joins. Null if it
            leaves.
      required:
      - division
      - entry
    PlanRequest:
      type: object
      properties:
        entrants:
          type: integer
          maximum: 2000
          minimum: 2
          description: How many you expect.
      required:
      - entrants
    PlayedOnRequest:
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
          description: With its offset from UTC.
        venue:
          type: integer
          nullable: true
      required:
      - starts_at
    Player:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 120
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        is_archived:
          type: boolean
          title: Archived
      required:
      - id
      - name
    PlayerFigures:
      type: object
      properties:
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRecord'
        partners:
          type: array
          items:
            $ref: '#/components/schemas/Company'
          description: In the season asked for.
        in_triples:
          type: array
          items:
            $ref: '#/components/schemas/Company'
          description: Team-mates in triples, who are not partners.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Company'
          description: In the season asked for.
      required:
      - in_triples
      - opponents
      - partners
      - seasons
    PlayerOrRehearsal:
      oneOf:
      - $ref: '#/components/schemas/Player'
      - $ref: '#/components/schemas/Rehearsal'
    PlayerRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        email:
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        phone:
          type: string
          maxLength: 40
        is_archived:
          type: boolean
          title: Archived
      required:
      - name
    Positions:
      type: object
      properties:
        weeks:
          type: array
          items:
            $ref: '#/components/schemas/Week'
        teams:
          type: array
          items:
            $ref: '#/components/schemas/Climb'
      required:
      - teams
      - weeks
    ProposalAnswerRequest:
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
          description: With its offset from UTC.
        accept:
          type: boolean
      required:
      - accept
      - starts_at
    QualifyRequest:
      type: object
      properties:
        sources:
          type: array
          items:
            type: integer
          maxItems: 100
          minItems: 1
        places:
          type: integer
          maximum: 256
          minimum: 1
        first:
          type: integer
          maximum: 2000
          minimum: 1
          default: 1
          description: 'The highest place taken: 5 for 5th to 8th.'
        again:
          type: boolean
          default: false
          description: Undo any draw. Once ties are played, exchange only the sides
            that differ.
        chosen:
          type: array
          items:
            type: integer
          description: Of the teams that are level at a cut, those that go through.
          maxItems: 2000
      required:
      - places
      - sources
    Rating:
      type: object
      properties:
        player:
          type: integer
        name:
          type: string
        rating:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
        uncertainty:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        games:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        is_provisional:
          type: boolean
      required:
      - games
      - is_provisional
      - name
      - player
      - rating
      - uncertainty
    RearrangeRequest:
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
          description: With its offset from UTC.
        venue:
          type: integer
          nullable: true
        anyway:
          type: boolean
          default: false
          description: Go ahead despite any clash.
      required:
      - starts_at
    RecordRequest:
      type: object
      properties:
        record:
          type: string
      required:
      - record
    Registration:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        player:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        team:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        starts_on:
          type: string
          format: date
          readOnly: true
          nullable: true
          title: From
        ends_on:
          type: string
          format: date
          readOnly: true
          nullable: true
          title: Until
        is_approved:
          type: boolean
          readOnly: true
          title: Approved
        signed_on:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: 'Empty: in good time.'
        is_exception:
          type: boolean
          readOnly: true
          title: Allowed as an exception
          description: To the season's limits on squads.
      required:
      - ends_on
      - id
      - is_approved
      - is_exception
      - name
      - player
      - season
      - signed_on
      - starts_on
      - team
    Rehearsal:
      type: object
      properties:
        effects:
          type: array
          items:
            type: string
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
          description: Those that it would add.
      required:
      - effects
      - warnings
    Remark:
      type: object
      properties:
        hand:
          type: integer
          nullable: true
        line:
          type: integer
          nullable: true
        message:
          type: string
      required:
      - hand
      - line
      - message
    RemovedMatch:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        fixture:
          type: integer
          readOnly: true
          description: The id that it had.
        season:
          type: string
        competition:
          type: string
        home:
          type: string
        away:
          type: string
        starts_at:
          type: string
          format: date-time
          nullable: true
        reason:
          type: string
          maxLength: 500
        author:
          type: string
          readOnly: true
          description: Who removed it.
        created_at:
          type: string
          format: date-time
        revisions:
          type: array
          items:
            $ref: '#/components/schemas/Revision'
          readOnly: true
      required:
      - author
      - away
      - competition
      - fixture
      - home
      - id
      - revisions
      - season
    ReplacementRequest:
      type: object
      properties:
        team:
          type: integer
        pasted:
          type: string
          minLength: 1
          description: 'Instead of `team`: Ann Lee & Bob Cole (Red Lion).'
    RestoreRequest:
      type: object
      properties:
        revision:
          type: integer
          maximum: 1000000
          minimum: 0
          description: The fixture's, as you last saw it.
        reason:
          type: string
          default: ''
          maxLength: 500
        wanted:
          type: integer
          maximum: 1000000
          minimum: 1
          description: The revision to bring back.
      required:
      - revision
      - wanted
    Result:
      type: object
      properties:
        revision:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          type: string
          description: |-
            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
          x-spec-enum-id: 3bc6e8e342f30161
        outcome:
          enum:
          - played
          - walkover
          - both_forfeit
          - abandoned
          - awarded
          - void
          - unplayed
          type: string
          description: |-
            * `played` - Played
            * `walkover` - Walkover
            * `both_forfeit` - Both sides forfeited
            * `abandoned` - Abandoned
            * `awarded` - Awarded
            * `void` - Void
            * `unplayed` - Not played yet
          x-spec-enum-id: 67bba4bf6004a0a7
        home_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        away_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        awarded_to:
          enum:
          - home
          - away
          - ''
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          nullable: true
        home_games:
          type: number
          nullable: true
          title: Games won at home
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        away_games:
          type: number
          nullable: true
          title: Games won away
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        sections:
          type: array
          items:
            $ref: '#/components/schemas/Section'
          readOnly: true
        decider:
          enum:
          - home
          - away
          - ''
          type: string
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
      required:
      - awarded_to
      - decider
      - revision
      - sections
      - status
      - winner
    ResultWithGames:
      type: object
      properties:
        revision:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          type: string
          description: |-
            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
          x-spec-enum-id: 3bc6e8e342f30161
        outcome:
          enum:
          - played
          - walkover
          - both_forfeit
          - abandoned
          - awarded
          - void
          - unplayed
          type: string
          description: |-
            * `played` - Played
            * `walkover` - Walkover
            * `both_forfeit` - Both sides forfeited
            * `abandoned` - Abandoned
            * `awarded` - Awarded
            * `void` - Void
            * `unplayed` - Not played yet
          x-spec-enum-id: 67bba4bf6004a0a7
        home_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        away_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        awarded_to:
          enum:
          - home
          - away
          - ''
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          nullable: true
        home_games:
          type: number
          nullable: true
          title: Games won at home
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        away_games:
          type: number
          nullable: true
          title: Games won away
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        sections:
          type: array
          items:
            $ref: '#/components/schemas/Section'
          readOnly: true
        decider:
          enum:
          - home
          - away
          - ''
          type: string
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameOnCard'
          readOnly: true
      required:
      - awarded_to
      - decider
      - games
      - revision
      - sections
      - status
      - winner
    Revision:
      type: object
      properties:
        revision:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        status:
          enum:
          - submitted
          - disputed
          - confirmed
          type: string
          description: |-
            * `submitted` - Waiting to be confirmed
            * `disputed` - Disputed
            * `confirmed` - Confirmed
          x-spec-enum-id: 3bc6e8e342f30161
        outcome:
          enum:
          - played
          - walkover
          - both_forfeit
          - abandoned
          - awarded
          - void
          - unplayed
          type: string
          description: |-
            * `played` - Played
            * `walkover` - Walkover
            * `both_forfeit` - Both sides forfeited
            * `abandoned` - Abandoned
            * `awarded` - Awarded
            * `void` - Void
            * `unplayed` - Not played yet
          x-spec-enum-id: 67bba4bf6004a0a7
        home_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        away_score:
          type: number
          nullable: true
          maximum: 9999
          minimum: 0
        awarded_to:
          enum:
          - home
          - away
          - ''
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          nullable: true
        home_games:
          type: number
          nullable: true
          title: Games won at home
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        away_games:
          type: number
          nullable: true
          title: Games won away
          description: Where the score adds up the games' own. Both are 0 if the card
            did not say.
          maximum: 9999
          minimum: 0
        sections:
          type: array
          items:
            $ref: '#/components/schemas/Section'
          readOnly: true
        decider:
          enum:
          - home
          - away
          - ''
          type: string
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameOnCard'
          readOnly: true
        step:
          enum:
          - entered
          - imported
          - confirmed
          - disputed
          - restored
          - withdrawn
          - new_sides
          type: string
          description: |-
            * `entered` - Entered
            * `imported` - Imported
            * `confirmed` - Confirmed
            * `disputed` - Disputed
            * `restored` - Brought back
            * `withdrawn` - Taken back
            * `new_sides` - Sides changed
          x-spec-enum-id: f60215ac16f068fc
        side:
          enum:
          - home
          - away
          - ''
          type: string
          x-spec-enum-id: 050059d19a244da4
          readOnly: true
          description: |-
            Whose card it is.

            * `home` - Home
            * `away` - Away
        author:
          type: string
          readOnly: true
        reason:
          type: string
          maxLength: 500
        has_photo:
          type: boolean
          readOnly: true
        created_at:
          type: string
          format: date-time
      required:
      - author
      - awarded_to
      - decider
      - games
      - has_photo
      - revision
      - sections
      - side
      - status
      - step
      - winner
    Rivalry:
      type: object
      properties:
        against:
          $ref: '#/components/schemas/Tally'
        sections:
          type: array
          items:
            $ref: '#/components/schemas/InSection'
          description: As opponents. Empty if no game was in a section.
        together:
          allOf:
          - $ref: '#/components/schemas/Tally'
          description: As a pair.
        in_triples:
          $ref: '#/components/schemas/Tally'
        meetings:
          type: array
          items:
            $ref: '#/components/schemas/GameMeeting'
      required:
      - against
      - in_triples
      - meetings
      - sections
      - together
    RollOverRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        starts_on:
          type: string
          format: date
        changes:
          type: array
          items:
            $ref: '#/components/schemas/PlacingRequest'
          description: Other teams go where the tables put them.
      required:
      - name
      - starts_on
    Root:
      type: object
      properties:
        leagues:
          type: string
          format: uri
        docs:
          type: string
          format: uri
        schema:
          type: string
          format: uri
        replay:
          type: string
          format: uri
      required:
      - docs
      - leagues
      - replay
      - schema
    Round:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        competition:
          type: integer
          readOnly: true
        number:
          type: integer
          readOnly: true
        stage:
          enum:
          - main
          - group
          - third
          - plate
          - winners
          - losers
          - final
          - replay
          type: string
          description: |-
            * `main` - Main
            * `group` - Group
            * `third` - Third place
            * `plate` - Plate
            * `winners` - Winners' side
            * `losers` - Losers' side
            * `final` - Final
            * `replay` - Final, played again
          x-spec-enum-id: 1cebcc91d86b4beb
          readOnly: true
        size:
          type: integer
          readOnly: true
          nullable: true
          description: A knockout's ties, with byes.
        draw_seed:
          type: integer
          readOnly: true
          nullable: true
        clock_ends_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        name:
          type: string
          readOnly: true
        night:
          type: string
          format: date
          nullable: true
        play_by:
          type: string
          format: date
          nullable: true
        venue:
          type: integer
          nullable: true
          title: Neutral venue
        has_two_legs:
          type: boolean
          title: Two legs, on aggregate
        best_of:
          enum:
          - 1
          - 3
          - 5
          type: integer
          description: |-
            * `1` - One match
            * `3` - The best of three matches
            * `5` - The best of five matches
          x-spec-enum-id: 0994629e42fd2117
          title: A tie is
          minimum: 0
          maximum: 9223372036854775807
        second_night:
          type: string
          format: date
          nullable: true
          title: Night of the second leg
        card_format:
          description: 'Empty: the competition''s.'
      required:
      - clock_ends_at
      - competition
      - draw_seed
      - id
      - name
      - number
      - size
      - stage
    RoundNumberRequest:
      type: object
      properties:
        round:
          type: integer
          maximum: 1000
          minimum: 1
      required:
      - round
    RoundRequest:
      type: object
      properties:
        night:
          type: string
          format: date
          nullable: true
        play_by:
          type: string
          format: date
          nullable: true
        venue:
          type: integer
          nullable: true
          title: Neutral venue
        has_two_legs:
          type: boolean
          title: Two legs, on aggregate
        best_of:
          enum:
          - 1
          - 3
          - 5
          type: integer
          description: |-
            * `1` - One match
            * `3` - The best of three matches
            * `5` - The best of five matches
          x-spec-enum-id: 0994629e42fd2117
          title: A tie is
          minimum: 0
          maximum: 9223372036854775807
        second_night:
          type: string
          format: date
          nullable: true
          title: Night of the second leg
        card_format:
          description: 'Empty: the competition''s.'
    RuleBook:
      type: object
      properties:
        revision:
          type: integer
          minimum: 0
          description: Send the one that you read. 0 at first.
        text:
          type: string
          description: Markdown.
          maxLength: 50000
        html:
          type: string
          readOnly: true
          description: The Markdown as HTML, safe to put in a page.
        written_on:
          type: string
          format: date
          readOnly: true
          nullable: true
      required:
      - html
      - revision
      - text
      - written_on
    RuleBookRequest:
      type: object
      properties:
        revision:
          type: integer
          minimum: 0
          description: Send the one that you read. 0 at first.
        text:
          type: string
          description: Markdown.
          maxLength: 50000
      required:
      - revision
      - text
    ScheduleRequest:
      type: object
      properties:
        divisions:
          type: array
          items:
            type: integer
          description: 'Default: all.'
        seed:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 1
        publish:
          type: boolean
          default: false
          description: If false, the job's outcome is a preview.
    Scorer:
      type: object
      properties:
        link:
          type: string
          format: uri
          description: It cannot be had again.
      required:
      - link
    Season:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 120
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
          nullable: true
          title: Must end by
        match_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          type: integer
          description: |-
            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          x-spec-enum-id: 5ab681421f8d7f63
          minimum: 0
          maximum: 9223372036854775807
        match_time:
          type: string
          example: '20:30'
        max_squad:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: The most players in a squad
        signings_close_on:
          type: string
          format: date
          nullable: true
          title: Last date for signings
        is_closed:
          type: boolean
          readOnly: true
          title: Closed
      required:
      - id
      - is_closed
      - name
      - starts_on
    SeasonHonours:
      type: object
      properties:
        season:
          $ref: '#/components/schemas/Named'
        honours:
          type: array
          items:
            $ref: '#/components/schemas/Honour'
      required:
      - honours
      - season
    SeasonRecord:
      type: object
      properties:
        season:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: Null for friendlies.
        games:
          $ref: '#/components/schemas/Tally'
        sections:
          type: array
          items:
            $ref: '#/components/schemas/InSection'
          description: Empty if no game was in a section.
      required:
      - games
      - season
      - sections
    SeasonRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        starts_on:
          type: string
          format: date
        ends_on:
          type: string
          format: date
          nullable: true
          title: Must end by
        match_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          type: integer
          description: |-
            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          x-spec-enum-id: 5ab681421f8d7f63
          minimum: 0
          maximum: 9223372036854775807
        match_time:
          type: string
          example: '20:30'
        max_squad:
          type: integer
          maximum: 9999
          minimum: 1
          nullable: true
          title: The most players in a squad
        signings_close_on:
          type: string
          format: date
          nullable: true
          title: Last date for signings
      required:
      - name
      - starts_on
    Section:
      type: object
      description: The score in one section of a card. A card that has its games need
        not give these.
      properties:
        name:
          type: string
          maxLength: 60
        home_score:
          type: number
        away_score:
          type: number
      required:
      - away_score
      - home_score
      - name
    SectionRequest:
      type: object
      description: The score in one section of a card. A card that has its games need
        not give these.
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        home_score:
          type: number
        away_score:
          type: number
      required:
      - away_score
      - home_score
      - name
    Side:
      type: object
      description: A team, under the name that it has in the competition.
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    Signed:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        player:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        team:
          type: integer
          readOnly: true
        season:
          type: integer
          readOnly: true
        starts_on:
          type: string
          format: date
          readOnly: true
          nullable: true
          title: From
        ends_on:
          type: string
          format: date
          readOnly: true
          nullable: true
          title: Until
        is_approved:
          type: boolean
          readOnly: true
          title: Approved
        signed_on:
          type: string
          format: date
          readOnly: true
          nullable: true
          description: 'Empty: in good time.'
        is_exception:
          type: boolean
          readOnly: true
          title: Allowed as an exception
          description: To the season's limits on squads.
        flags:
          type: array
          items:
            type: string
          readOnly: true
          description: How it breaks the season's limits on squads.
      required:
      - ends_on
      - flags
      - id
      - is_approved
      - is_exception
      - name
      - player
      - season
      - signed_on
      - starts_on
      - team
    SigningRequest:
      type: object
      description: Give a `player` to register or transfer, or the `name` of someone
        new.
      properties:
        player:
          type: integer
        name:
          type: string
          minLength: 1
          maxLength: 120
        team:
          type: integer
        season:
          type: integer
        starts_on:
          type: string
          format: date
          nullable: true
        signed_on:
          type: string
          format: date
          description: For secretaries. By default, today.
      required:
      - season
      - team
    SlipRequest:
      type: object
      properties:
        revision:
          type: integer
          maximum: 1000000
          minimum: 0
          description: The fixture's, as you last saw it.
        reason:
          type: string
          default: ''
          maxLength: 500
        fixture:
          type: integer
        line:
          type: integer
          maximum: 40
          minimum: 1
          description: 1 is the game at its first table.
        home_score:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        away_score:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
        conceded:
          type: boolean
          default: false
        replaces:
          type: boolean
          default: false
          description: Needed to change a table's result. With no score or winner,
            it is taken away.
        decider:
          enum:
          - home
          - away
          - null
          type: string
          x-spec-enum-id: 050059d19a244da4
          nullable: true
          description: |-
            The side that won the extra game, where a cup tie is level.

            * `home` - Home
            * `away` - Away
        undo:
          type: array
          items:
            type: integer
          description: The later fixtures whose results may be taken away.
          maxItems: 2000
      required:
      - fixture
      - line
      - revision
    Sponsor:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 120
        website:
          oneOf:
          - type: string
            format: uri
            maxLength: 1000
          - type: string
            maxLength: 0
        logo:
          type: string
          format: uri
          readOnly: true
          nullable: true
          description: In a private league, it needs the token.
        position:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place in the list
          description: 1 comes first. Leave this empty to put it last.
      required:
      - id
      - logo
      - name
    SponsorRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        website:
          oneOf:
          - type: string
            format: uri
            maxLength: 1000
          - type: string
            maxLength: 0
        new_logo:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG or WebP, in base64. Null removes the one that is
            there.
        position:
          type: integer
          maximum: 9999
          minimum: 0
          nullable: true
          title: Place in the list
          description: 1 comes first. Leave this empty to put it last.
      required:
      - name
    Stale:
      type: object
      properties:
        type:
          type: string
          description: validation_error, client_error or server_error.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Error'
        current:
          $ref: '#/components/schemas/FixtureWithCard'
      required:
      - current
      - errors
      - type
    Standings:
      type: object
      properties:
        stale:
          type: boolean
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
      required:
      - rows
      - stale
    StandingsRow:
      type: object
      description: A row also has a figure for each of its competition's tie-breaks,
        under the tie-break's code.
      properties:
        difference:
          type: number
          nullable: true
        scored:
          type: number
          nullable: true
        ratio:
          type: number
          nullable: true
        wins:
          type: number
          nullable: true
        games_won:
          type: number
          description: The same as `for`, unless the card adds up its games' scores.
        games_difference:
          type: number
          nullable: true
        forfeits:
          type: number
          nullable: true
        h2h_points:
          type: number
          nullable: true
        h2h_difference:
          type: number
          nullable: true
        h2h_scored:
          type: number
          nullable: true
        buchholz:
          type: number
          nullable: true
        buchholz_cut1:
          type: number
          nullable: true
        sonneborn_berger:
          type: number
          nullable: true
        effectiveness:
          type: number
          nullable: true
        position:
          type: integer
          description: 'Teams level on everything share one: 1, 2, 2, 4.'
        team:
          $ref: '#/components/schemas/Side'
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        against:
          type: number
        games_lost:
          type: number
        points:
          type: number
          description: With the adjustment included.
        average:
          type: number
          description: Points for each match played, where teams are ranked by it.
        adjustment:
          type: number
        form:
          type: array
          items:
            type: string
          description: 'The last five: won, drawn or lost.'
        withdrawn:
          type: boolean
        placed_by:
          type: string
          nullable: true
          description: points, average, playoff or a tie-break's code. Null for a
            shared place.
        lead:
          allOf:
          - $ref: '#/components/schemas/Lead'
          nullable: true
          description: Why it is above the next team, if they are level on points.
        for:
          type: number
      required:
      - adjustment
      - against
      - drawn
      - for
      - form
      - games_lost
      - games_won
      - lead
      - lost
      - placed_by
      - played
      - points
      - position
      - team
      - withdrawn
      - won
    StartRequest:
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
          description: With its offset from UTC.
      required:
      - starts_at
    SummaryClub:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        address:
          type: string
        phone:
          type: string
        map_link:
          type: string
      required:
      - address
      - id
      - map_link
      - name
      - phone
    SummaryLeague:
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        time_zone:
          type: string
      required:
      - name
      - slug
      - time_zone
    SummaryMatch:
      type: object
      properties:
        id:
          type: integer
        url:
          type: string
          format: uri
          description: Its page on the league's site.
        competition:
          $ref: '#/components/schemas/Named'
        round:
          type: string
          description: Such as “Semi-finals”. Empty on a league night.
        home:
          $ref: '#/components/schemas/Named'
        away:
          $ref: '#/components/schemas/Named'
        venue:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
        day:
          type: string
          format: date
          description: 'In the league''s time zone: the day that it is on, or else
            the last day to play it.'
        play_by:
          type: string
          format: date
          nullable: true
      required:
      - away
      - competition
      - day
      - home
      - id
      - play_by
      - round
      - starts_at
      - url
      - venue
    SummaryResult:
      type: object
      description: As its table counts it.
      properties:
        id:
          type: integer
        url:
          type: string
          format: uri
          description: Its page on the league's site.
        competition:
          $ref: '#/components/schemas/Named'
        round:
          type: string
          description: Such as “Semi-finals”. Empty on a league night.
        home:
          $ref: '#/components/schemas/Named'
        away:
          $ref: '#/components/schemas/Named'
        venue:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
        starts_at:
          type: string
          format: date-time
          nullable: true
        day:
          type: string
          format: date
          description: When it was played or, if that is not known, when its result
            came.
        play_by:
          type: string
          format: date
          nullable: true
        score:
          type: string
          description: Such as “5–4”. Empty if it has none, as when it is void.
        winner:
          enum:
          - home
          - away
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
        note:
          type: string
          description: 'What the score does not say, such as “Walkover: Bell win”.'
      required:
      - away
      - competition
      - day
      - home
      - id
      - note
      - play_by
      - round
      - score
      - starts_at
      - url
      - venue
      - winner
    SummaryRow:
      type: object
      description: Part of a row of `standings/`.
      properties:
        position:
          type: integer
        team:
          $ref: '#/components/schemas/Named'
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        points:
          type: number
          format: double
        average:
          type: number
          format: double
          description: Where teams are ranked by it.
      required:
      - drawn
      - lost
      - played
      - points
      - position
      - team
      - won
    SummaryTable:
      type: object
      properties:
        competition:
          $ref: '#/components/schemas/Named'
        stale:
          type: boolean
          description: '`table.rebuilt` will follow in the feed.'
        size:
          type: integer
          description: Its teams. A long table has only the rows near the club's own.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/SummaryRow'
      required:
      - competition
      - rows
      - size
      - stale
    SummaryTeam:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        competition:
          allOf:
          - $ref: '#/components/schemas/Named'
          nullable: true
          description: The first of the `tables` that it is in.
        position:
          type: integer
          nullable: true
        form:
          type: array
          items:
            enum:
            - won
            - drawn
            - lost
            type: string
            description: |-
              * `won` - won
              * `drawn` - drawn
              * `lost` - lost
            x-spec-enum-id: 5be0bceffb8b968e
          description: Oldest first.
      required:
      - competition
      - id
      - name
    SwapRequest:
      type: object
      properties:
        one:
          type: integer
        other:
          type: integer
        allow_repeats:
          type: boolean
          default: false
      required:
      - one
      - other
    TableAfter:
      type: object
      properties:
        number:
          type: integer
        night:
          type: string
          format: date
          nullable: true
        rows:
          type: array
          items:
            $ref: '#/components/schemas/StandingsRow'
      required:
      - night
      - number
      - rows
    TableGame:
      type: object
      properties:
        table:
          type: integer
        line:
          type: integer
        home_score:
          type: integer
          nullable: true
        away_score:
          type: integer
          nullable: true
        winner:
          enum:
          - home
          - away
          - ''
          - null
          type: string
          description: |-
            * `home` - Home
            * `away` - Away
          x-spec-enum-id: 050059d19a244da4
          nullable: true
      required:
      - away_score
      - home_score
      - line
      - table
      - winner
    Tally:
      type: object
      properties:
        played:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        percentage:
          type: number
          description: Won, counting a draw as half.
      required:
      - drawn
      - lost
      - percentage
      - played
      - won
    Team:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          maxLength: 243
        kind:
          enum:
          - squad
          - pair
          - single
          type: string
          description: |-
            * `squad` - Team
            * `pair` - Pair
            * `single` - One player
          x-spec-enum-id: 07880104f29e0705
          readOnly: true
        club:
          type: integer
          nullable: true
          title: Pub
        captain:
          type: integer
          nullable: true
        home_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          title: Its own home night
          description: |-
            Empty: its division's.

            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          minimum: 0
          maximum: 9223372036854775807
        members:
          type: array
          items:
            type: integer
          readOnly: true
        is_archived:
          type: boolean
          title: Archived
        badge:
          type: string
          format: uri
          readOnly: true
          nullable: true
          description: In a private league, it needs the token.
      required:
      - badge
      - id
      - kind
      - members
      - name
    TeamMergeRequest:
      type: object
      properties:
        duplicate:
          type: integer
      required:
      - duplicate
    TeamOrRehearsal:
      oneOf:
      - $ref: '#/components/schemas/Team'
      - $ref: '#/components/schemas/Rehearsal'
    TeamRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 243
        club:
          type: integer
          nullable: true
          title: Pub
        captain:
          type: integer
          nullable: true
        home_night:
          enum:
          - 0
          - 1
          - 2
          - 3
          - 4
          - 5
          - 6
          - null
          type: integer
          x-spec-enum-id: 5ab681421f8d7f63
          nullable: true
          title: Its own home night
          description: |-
            Empty: its division's.

            * `0` - Monday
            * `1` - Tuesday
            * `2` - Wednesday
            * `3` - Thursday
            * `4` - Friday
            * `5` - Saturday
            * `6` - Sunday
          minimum: 0
          maximum: 9223372036854775807
        is_archived:
          type: boolean
          title: Archived
        new_badge:
          type: string
          writeOnly: true
          nullable: true
          minLength: 1
          description: A JPEG, PNG or WebP, in base64. Null removes the one that is
            there.
      required:
      - name
    Upload:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        name:
          type: string
          readOnly: true
        state:
          enum:
          - working
          - refused
          - ready
          - imported
          - undone
          type: string
          description: |-
            * `working` - Being read
            * `refused` - Has problems
            * `ready` - Ready to import
            * `imported` - Imported
            * `undone` - Undone
          x-spec-enum-id: 3f5cf39c7f76a4b3
          readOnly: true
        progress:
          type: integer
          readOnly: true
          description: Out of 100.
        error:
          type: string
          readOnly: true
        choices:
          readOnly: true
          description: How it is to be read.
        preview:
          readOnly: true
          description: What importing it would do, or did.
        left_alone:
          type: array
          items:
            type: string
          readOnly: true
          description: What undoing it did not put back, and why.
        created_at:
          type: string
          format: date-time
          readOnly: true
      required:
      - choices
      - created_at
      - error
      - id
      - left_alone
      - name
      - preview
      - progress
      - state
    Verdict:
      type: object
      description: An invalid record has only `valid` and `error`.
      properties:
        valid:
          type: boolean
        error:
          $ref: '#/components/schemas/Fault'
        finished:
          type: boolean
        winner:
          type: integer
          nullable: true
          description: A side, counting from 0.
        scores:
          type: array
          items:
            type: integer
        hands:
          type: array
          items:
            $ref: '#/components/schemas/Hand'
        notes:
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        more_notes:
          type: integer
          description: 'How many were left out: only 100 silent turns get a note.'
      required:
      - valid
    Warning:
      type: object
      properties:
        code:
          enum:
          - double_booked
          - over_capacity
          - extra_meeting
          - missing_meeting
          - two_divisions
          - outside_season
          - stale_qualifier
          type: string
          description: |-
            * `double_booked` - double_booked
            * `over_capacity` - over_capacity
            * `extra_meeting` - extra_meeting
            * `missing_meeting` - missing_meeting
            * `two_divisions` - two_divisions
            * `outside_season` - outside_season
            * `stale_qualifier` - stale_qualifier
          x-spec-enum-id: c44bf7b2fc2f726a
        message:
          type: string
        mend:
          type: string
          description: How to put it right.
        fixtures:
          type: array
          items:
            type: integer
          readOnly: true
        competitions:
          type: array
          items:
            type: integer
          readOnly: true
        clubs:
          type: array
          items:
            type: integer
          readOnly: true
      required:
      - clubs
      - code
      - competitions
      - fixtures
      - mend
      - message
    Webhook:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        url:
          type: string
          title: Address
          format: uri
          maxLength: 500
        kinds:
          type: array
          items:
            type: string
          description: 'Any of the feed''s kinds. Empty: all, with those that later
            releases add.'
          maxItems: 38
        is_on:
          type: boolean
          title: Switched on
        failing_since:
          type: string
          format: date-time
          readOnly: true
          nullable: true
        gave_up_at:
          type: string
          format: date-time
          readOnly: true
          nullable: true
          description: When Matador switched it off.
      required:
      - failing_since
      - gave_up_at
      - id
      - url
    WebhookRequest:
      type: object
      properties:
        url:
          type: string
          minLength: 1
          title: Address
          format: uri
          maxLength: 500
        kinds:
          type: array
          items:
            type: string
            minLength: 1
          description: 'Any of the feed''s kinds. Empty: all, with those that later
            releases add.'
          maxItems: 38
        is_on:
          type: boolean
          title: Switched on
      required:
      - url
    Week:
      type: object
      properties:
        number:
          type: integer
        night:
          type: string
          format: date
          nullable: true
      required:
      - night
      - number
    WithdrawalRequest:
      type: object
      properties:
        treatment:
          enum:
          - void
          - award
          - first_half
          type: string
          description: |-
            * `void` - void
            * `award` - award
            * `first_half` - first_half
          x-spec-enum-id: 09c0dcef4d505871
      required:
      - treatment
  securitySchemes:
    token:
      type: http
      scheme: bearer
tags:
- name: league
  description: Start here.
- name: clubs
  description: Pubs and social clubs, and each one's page in one reply.
- name: feed
  description: What has changed.
- name: fixtures
  description: Matches, their results and their dates.
- name: competitions
  description: Divisions, and their tables.
- name: teams
  description: Squads, pairs and singles.
- name: players
  description: People, and their figures.
- name: averages
  description: Players and pairs, by the share of games won.
- name: ratings
  description: Players, by strength.
- name: seasons
  description: And the making of their fixtures.
- name: honours
  description: Who has won what.
- name: notices
  description: The secretary's notices.
- name: rule-book
  description: The league's own rules.
- name: pages
  description: The league's own pages.
- name: sponsors
  description: Who supports it.
- name: files
  description: Logos, badges, and notices' pictures and PDFs.
- name: search
  description: Anything, by name.
- name: downloads
  description: Lists as files.
- name: games
  description: Single games, on cards and in friendlies.
- name: replay
  description: The referee. It needs no league.
- name: cups
  description: Knockouts and tournament days.
- name: entrants
  description: Who is in each cup.
- name: rounds
  description: When, where and how a cup is played.
- name: entries
  description: Which team is in which competition.
- name: registrations
  description: Who plays for which team.
- name: adjustments
  description: Penalties and play-offs.
- name: webhooks
  description: The feed, posted to your own site. From here on, all is for secretaries.
- name: keys
  description: Tokens and private links.
- name: entry-forms
  description: Public forms for entering.
- name: entry-requests
  description: What people sent by those forms.
- name: blocked-dates
  description: Nights that fixtures avoid.
- name: fees
  description: Fees and fines.
- name: uploads
  description: Importing spreadsheets.
- name: jobs
  description: Long work.
- name: changes
  description: The log of who changed what.
- name: removed-matches
  description: Their results' history.
