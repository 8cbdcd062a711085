"""The words of the API's reference: its guide, its groups of routes and each route's summary."""

from typing import NamedTuple

GUIDE = """\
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
"""


class Group(NamedTuple):
    """`one` and `several` name its rows, in the summaries of the usual six routes."""

    description: str
    one: str = ""
    several: str = ""


# By tag, in the order in which a newcomer needs them.
GROUPS = {
    "league": Group("Start here.", "the league", "the public leagues"),
    "clubs": Group("Pubs and social clubs, and each one's page in one reply.", "a club", "the clubs"),
    "feed": Group("What has changed."),
    "fixtures": Group("Matches, their results and their dates.", "a match", "matches"),
    "competitions": Group("Divisions, and their tables.", "a competition", "the competitions"),
    "teams": Group("Squads, pairs and singles.", "a team", "the teams"),
    "players": Group("People, and their figures.", "a player", "the players"),
    "averages": Group("Players and pairs, by the share of games won."),
    "ratings": Group("Players, by strength.", "a player's rating", "the ratings"),
    "seasons": Group("And the making of their fixtures.", "a season", "the seasons"),
    "honours": Group("Who has won what."),
    "notices": Group("The secretary's notices.", "a notice", "the notices"),
    "rule-book": Group("The league's own rules.", "the rule book"),
    "pages": Group("The league's own pages.", "a page", "the pages"),
    "sponsors": Group("Who supports it.", "a sponsor", "the sponsors"),
    "files": Group("Logos, badges, and notices' pictures and PDFs.", "a file"),
    "search": Group("Anything, by name."),
    "downloads": Group("Lists as files."),
    "games": Group("Single games, on cards and in friendlies.", "a game", "games"),
    "replay": Group("The referee. It needs no league."),
    "cups": Group("Knockouts and tournament days.", "a cup", "the cups"),
    "entrants": Group("Who is in each cup.", "an entrant", "entrants"),
    "rounds": Group("When, where and how a cup is played.", "a round", "rounds"),
    "entries": Group("Which team is in which competition.", "an entry", "entries"),
    "registrations": Group("Who plays for which team.", "a registration", "registrations"),
    "adjustments": Group("Penalties and play-offs.", "an adjustment", "adjustments"),
    "webhooks": Group(
        "The feed, posted to your own site. From here on, all is for secretaries.",
        "a webhook",
        "the webhooks",
    ),
    "keys": Group("Tokens and private links.", "a key", "the keys"),
    "entry-forms": Group("Public forms for entering.", "an entry form", "the entry forms"),
    "entry-requests": Group("What people sent by those forms.", "a request to enter", "requests to enter"),
    "blocked-dates": Group("Nights that fixtures avoid.", "a blocked date", "blocked dates"),
    "fees": Group("Fees and fines.", "a fee", "the fees"),
    "uploads": Group("Importing spreadsheets.", "an upload", "the uploads"),
    "jobs": Group("Long work.", "a job", "the jobs"),
    "changes": Group("The log of who changed what.", "a line of the log", "the log"),
    "removed-matches": Group("Their results' history.", "a removed match", "the removed matches"),
}

USUAL = {
    "list": "List {several}",
    "create": "Add {one}",
    "retrieve": "Read {one}",
    "update": "Replace {one}",
    "partial_update": "Change {one}",
    "destroy": "Remove {one}",
}

# By operation.
SUMMARIES = {
    "start_retrieve": "Find the other routes",
    "leagues_list": "List the public leagues",
    "clubs_summary_retrieve": "Read all of a club's page",
    "clubs_fixtures.ics_retrieve": "Subscribe to a club's calendar",
    "feed_retrieve": "Read the public changes",
    "fixtures_result_update": "Send a score or a card",
    "fixtures_confirm_create": "Confirm a card",
    "fixtures_dispute_create": "Dispute a card",
    "fixtures_withdraw_create": "Take back a card or a dispute",
    "fixtures_restore_create": "Bring back an earlier card",
    "fixtures_revisions_retrieve": "Read a match's history",
    "fixtures_revisions_photo_retrieve": "See a paper card's photo",
    "fixtures_propose_date_create": "Propose a new date",
    "fixtures_answer_date_create": "Answer a proposed date",
    "fixtures_postpone_create": "Postpone a match",
    "fixtures_rearrange_create": "Give a match a new date or venue",
    "fixtures_played_on_create": "Say when a match was played",
    "fixtures_swap_create": "Swap home and away",
    "fixtures_move_create": "Move several matches",
    "fixtures_move_week_create": "Move a week's matches",
    "competitions_standings_retrieve": "Read a table",
    "competitions_standings_after_week": "Read a table as it was after a week",
    "competitions_positions_retrieve": "Read the positions, week by week",
    "competitions_fixtures.ics_retrieve": "Subscribe to a competition's calendar",
    "competitions_merge_create": "Merge two divisions",
    "competition_download": "Download a competition's table or fixtures",
    "teams_fixtures.ics_retrieve": "Subscribe to a team's calendar",
    "teams_head_to_head_retrieve": "Compare two teams",
    "teams_merge_create": "Merge two teams",
    "players_figures_retrieve": "Read a player's figures",
    "players_head_to_head_retrieve": "Compare two players",
    "players_merge_create": "Merge two players",
    "players_mentions_list": "List where a person may be named",
    "players_erase_create": "Forget a person",
    "averages_players_retrieve": "Rank the players",
    "averages_pairs_retrieve": "Rank the pairs",
    "seasons_schedule_create": "Work out the fixtures",
    "seasons_warnings_list": "List a season's warnings",
    "seasons_close_create": "Close a season",
    "seasons_reopen_create": "Reopen a season",
    "seasons_roll_over_create": "Start the next season",
    "season_download": "Download a season's lists, or its workbook",
    "honours_list": "List the winners",
    "search_retrieve": "Search the league",
    "league_download": "Download one of the league's lists",
    "games_create": "Record a friendly",
    "games_destroy": "Remove a friendly",
    "replay_create": "Referee a record",
    "cups_enter_create": "Add entrants",
    "cups_check_in_create": "Check entrants in or out",
    "cups_seed_create": "Seed by rating",
    "cups_plan_create": "Plan a knockout's rounds",
    "cups_hat_list": "List who is in a round's draw",
    "cups_draw_create": "Draw a round",
    "cups_pair_create": "Pair a round",
    "cups_pairings_list": "List a cup's matches",
    "cups_swap_create": "Swap two entrants",
    "cups_undo_create": "Undo a round",
    "cups_correct_create": "Correct a tie that later ones rest on",
    "cups_slip_create": "Send one table's game",
    "cups_groups_create": "Make groups",
    "cups_undo_groups_create": "Undo the groups",
    "cups_qualify_create": "Take entrants from other tables",
    "cups_finish_create": "Finish a Swiss or a mixer",
    "cups_clock_create": "Start or stop the clock",
    "cups_scorer_create": "Make a scorer's link",
    "entrants_partner_create": "Replace a partner",
    "entrants_replace_create": "Put somebody in an entrant's place",
    "entries_withdraw_create": "Withdraw a team",
    "entries_reinstate_create": "Bring a team back",
    "registrations_approve_create": "Approve a signing",
    "registrations_end_create": "End a registration",
    "registrations_exception_create": "Allow a signing as an exception",
    "webhooks_test_create": "Send a test",
    "webhooks_deliveries_list": "List a webhook's deliveries",
    "keys_destroy": "Revoke a key",
    "entry_forms_accept_create": "Accept all that there is room for",
    "entry_requests_accept_create": "Accept a request",
    "entry_requests_decline_create": "Decline a request",
    "entry_requests_put_back_create": "Put a request back to waiting",
    "uploads_confirm_create": "Import an upload",
    "uploads_undo_create": "Undo an import",
    "jobs_cancel_create": "Stop a job",
    "jobs_publish_create": "Publish a schedule",
    "changes_undo_create": "Undo a change",
}


def summary_of(tag: str, operation: str) -> str:
    """Raises KeyError for a route that has been given none."""
    if operation in SUMMARIES:
        return SUMMARIES[operation]
    return USUAL[operation.removeprefix(tag.replace("-", "_") + "_")].format_map(GROUPS[tag]._asdict())
