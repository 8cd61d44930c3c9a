"""Pure game arithmetic: hex geometry, combat odds, what can happen in a scenario, the counter mix."""
