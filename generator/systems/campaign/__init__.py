"""Battles linked into a campaign: orders of battle, marches and repairs."""

from generator.compose.text.scope import by_name
from generator.systems.add_on import AddOn
from generator.systems.campaign import checks, derive, rosters, tables

_BLOCKS = {
    **by_name(tables.post_table, tables.speed_table, tables.breakdown_table, tables.timeline_table),
    **by_name(tables.facility_table, tables.repair_table, tables.parts_table),
    **by_name(rosters.campaign_brief, rosters.order_of_battle),
    **by_name(rosters.post_summary, rosters.post_companies, rosters.company_rosters),
}
CAMPAIGN = AddOn(derive.derive, checks.check, _BLOCKS)
