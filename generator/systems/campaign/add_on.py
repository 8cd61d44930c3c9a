"""What the pipeline calls when a pack has a `campaign` section."""

from generator.systems.add_on import AddOn
from generator.systems.campaign import rosters, tables
from generator.systems.campaign.checks import check
from generator.systems.campaign.derive import derive

CAMPAIGN = AddOn(
    derive=derive,
    check=check,
    blocks={
        "post_table": tables.post_table,
        "speed_table": tables.speed_table,
        "breakdown_table": tables.breakdown_table,
        "facility_table": tables.facility_table,
        "repair_table": tables.repair_table,
        "parts_table": tables.parts_table,
        "timeline_table": tables.timeline_table,
        "campaign_brief": rosters.campaign_brief,
        "order_of_battle": rosters.order_of_battle,
        "post_summary": rosters.post_summary,
        "post_companies": rosters.post_companies,
        "company_rosters": rosters.company_rosters,
    },
)
