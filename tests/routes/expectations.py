"""Who may use each route of a public league. A route that is not named here fails the tests."""

VISITOR, SECRETARY, OUTSIDER = "a visitor", "the secretary", "another league's secretary"
CAPTAIN, OTHER_CAPTAIN = "a captain in the match", "another team's captain"
ASSISTANT = "an assistant"

EVERYONE = {VISITOR, CAPTAIN, OTHER_CAPTAIN, ASSISTANT, SECRETARY, OUTSIDER}
SIGNED_IN = {ASSISTANT, SECRETARY, OUTSIDER}
INSIDERS = {CAPTAIN, OTHER_CAPTAIN, SECRETARY}
CAPTAINS = {CAPTAIN, OTHER_CAPTAIN}
SETTLERS = {ASSISTANT, SECRETARY}
PARTIES = {CAPTAIN, *SETTLERS}
OWN_CAPTAIN = {CAPTAIN}
SECRETARY_ONLY = {SECRETARY}
OPERATOR_ONLY = set()


def open_to(people, names):
    return dict.fromkeys(names.split(), people)


PAGES = {
    **open_to(
        EVERYONE,
        """
        home healthz sign-in sign-in-link sign-out password_reset password_reset_done password_reset_confirm
        join rules-index rules practice practice-table replay pasted-replay mark mark-tap
        game-replay league table fixtures grid positions table-after share print-table print-fixtures match
        print-card game this-week week team teams-versus print-team player players-versus averages
        pair-averages clubs club seasons search notices notice rule-book embed-table embed-fixtures
        embed-team-table embed-team-fixtures embed-club link offline-worker ratings tv find-table
        download-league download-season download-competition download-record
        enter entry-receipt stop-mail language colours page site-file link-picture my-team
        """,
    ),
    **open_to(OPERATOR_ONLY, "health"),
    **open_to(set(), "practice-record practice-replay"),  # until the game is over: they show the racks
    **open_to(SIGNED_IN, "account my-leagues new-league"),
    **open_to(
        SECRETARY_ONLY,
        """
        desk-publishing desk-new-notice desk-notice desk-remove-notice desk-rule-book
        desk-cups desk-new-cup desk-cup desk-cup-settings desk-cup-delete desk-cup-entrants
        desk-cup-check-in desk-cup-seed desk-cup-entrant desk-cup-partner desk-cup-remove desk-cup-groups
        desk-cup-qualify desk-cup-round desk-cup-draw desk-cup-type-in desk-cup-undo desk-cup-swap
        desk-cup-replace desk-cup-finish desk-cup-plan desk-cup-undo-groups
        desk-cup-clock desk-cup-slips desk-cup-scorer desk-job desk-setup desk-season desk-edit-season
        desk-cancel-job
        desk-block-date desk-unblock-date desk-roll-over desk-close desk-reopen desk-plan desk-preview
        desk-new-division desk-division desk-edit-division desk-remove-division desk-add-team desk-penalty
        desk-scheme desk-card-format desk-take-out desk-withdraw desk-bring-back desk-playoff desk-take-back
        desk-move-week
        desk-postpone desk-rearrange desk-swap desk-friendlies desk-new-friendly desk-remove-friendly
        desk-clubs desk-new-club desk-club desk-remove-club desk-teams desk-new-team desk-team
        desk-edit-team desk-captain desk-remove-team
        desk-players desk-new-player desk-player desk-transfer desk-merge
        desk-squad-limits desk-exceptions desk-let-stand
        desk-erase desk-remove-player desk-approve desk-release desk-fees desk-fee desk-captains
        desk-make-links desk-settings desk-invite desk-remove-secretary desk-new-token desk-revoke desk-log
        desk-work-on desk-sheets desk-upload desk-download-league desk-download-season desk-remove-season
        desk-merge-division desk-new-match desk-date-played desk-remove-match desk-removed-matches
        desk-removed-match desk-captaincy desk-merge-team desk-undo
        desk-news desk-new-webhook desk-webhook desk-test-webhook desk-remove-webhook
        desk-cup-entry-form desk-season-entry-form desk-open-entry-form desk-remove-entry-form
        desk-accept-requests desk-decline-requests desk-delete-requests desk-correct-request
        desk-accept-request desk-decline-request desk-put-back-request desk-delete-request
        desk-look desk-badge desk-new-page desk-page desk-remove-page desk-new-sponsor desk-sponsor
        desk-remove-sponsor
        """,
    ),
    **open_to(
        SETTLERS,
        """
        desk desk-results desk-week desk-match desk-card desk-revision desk-confirm desk-restore
        scorer scorer-match scorer-table
        """,
    ),
    **open_to(PARTIES, "photo"),
    **open_to(CAPTAINS, "captain captain-contacts captain-matches"),
    **open_to(
        OWN_CAPTAIN,
        """
        captain-match captain-confirm captain-dispute captain-walkover captain-propose
        captain-answer-proposal captain-withdraw
        """,
    ),
}

API_READS = {
    **open_to(
        EVERYONE,
        """
        schema docs league competition-calendar team-calendar club-calendar positions table-after
        teams-versus player-figures players-versus player-averages pair-averages honours search rule-book
        notice-list notice-detail club-list club-detail player-list player-detail team-list team-detail
        season-list season-detail competition-list competition-detail competition-standings fixture-list
        fixture-detail entry-list entry-detail adjustment-list adjustment-detail registration-list
        registration-detail game-list game-detail cup-list cup-detail cup-hat cup-pairings entrant-list
        entrant-detail round-list round-detail rating-list rating-detail download-league download-season
        download-competition root leagues feed club-summary
        page-list page-detail sponsor-list sponsor-detail file
        """,
    ),
    **open_to(PARTIES, "fixture-photo fixture-revisions"),
    **open_to(
        SECRETARY_ONLY,
        """
        blockeddate-list blockeddate-detail fee-list fee-detail accesskey-list accesskey-detail change-list
        change-detail job-list job-detail upload-list upload-detail season-warnings player-mentions
        removedmatch-list removedmatch-detail webhook-list webhook-detail webhook-deliveries
        entryform-list entryform-detail entryrequest-list entryrequest-detail
        """,
    ),
}

API_WRITES = {
    **open_to(EVERYONE, "replay"),
    **open_to(
        SECRETARY_ONLY,
        """
        league rule-book notice-list notice-detail club-list club-detail player-list player-detail
        player-erase player-merge team-list team-detail season-list season-detail season-close season-reopen
        season-roll-over season-schedule competition-list competition-detail fixture-move fixture-postpone
        fixture-move-week
        fixture-rearrange fixture-swap entry-list entry-detail entry-reinstate
        entry-withdraw adjustment-list adjustment-detail registration-detail registration-approve
        registration-end blockeddate-list blockeddate-detail fee-list fee-detail accesskey-list
        accesskey-detail game-list game-detail job-publish cup-list cup-detail cup-check-in cup-clock
        job-cancel
        cup-finish cup-plan cup-slip cup-undo-groups entrant-replace
        cup-correct cup-draw cup-enter cup-groups cup-pair cup-qualify cup-scorer cup-seed cup-swap cup-undo
        entrant-detail entrant-partner round-detail upload-list upload-detail upload-confirm upload-undo
        team-merge registration-exception
        competition-merge fixture-list fixture-detail fixture-played-on change-undo
        entryform-list entryform-detail entryform-accept entryrequest-list entryrequest-detail
        entryrequest-accept entryrequest-decline entryrequest-put-back
        webhook-list webhook-detail webhook-test page-list page-detail sponsor-list sponsor-detail
        """,
    ),
    **open_to(SETTLERS, "fixture-restore"),
    **open_to({CAPTAIN, SECRETARY}, "fixture-answer-date"),
    **open_to(PARTIES, "fixture-confirm fixture-dispute fixture-result"),
    **open_to(OWN_CAPTAIN, "fixture-propose-date fixture-withdraw"),
    **open_to(INSIDERS, "registration-list"),
}
