package agent

// lead is how far the action last chosen by a [hopeful] learner was ahead of its rivals.
// A learner mostly repeats that action, and the lead tells cheaply that it still should.
//
// An action's bonus is its value less its mean. More tries, whatever they bring, leave at
// least the share (n/n′)² of the bonus, where n and n′ are the counts before and after. To see
// why, take the shift of the old record that earned the bonus, and make that share of it in
// the new record. This earns the same share of the bonus. Since information is convex, it
// costs at most that share of the old budget, and the new budget is no less: see [hope].
type lead struct {
	state, action int
	count, visits float64 // of the action and of the state, at that choice; 0 for no lead
	bonus         float64 // a lower bound
	rivals        float64 // an upper bound on every other action's value
	rise          float64 // the most that each further visit adds to that
}

// keepsLead reports whether the action last chosen is surely still the best in a state.
func (l *hopeful) keepsLead(state int, visits float64, rule hope) bool {
	last := &l.lead
	pair := l.pair(state, last.action)
	count, since := l.records[pair].count, visits-last.visits
	rivalsStand := count-last.count == since // Every visit since then has gone to that action.
	if last.count == 0 || state != last.state || !rivalsStand {
		return false
	}
	kept := last.count / count
	floor := rule.mean(pair) + float64(last.bonus*kept*kept)
	return floor-boundSlack > last.rivals+float64(last.rise*since)
}

// noteLead keeps the lead of an action that is worth at least floor. ceilings has an
// upper bound on the value of each action.
func (l *hopeful) noteLead(state, action int, floor float64, ceilings []float64, rule hope) {
	l.lead = lead{}
	rivals, rise := -infinity, 0.0
	for rival, ceiling := range ceilings {
		if rival == action {
			continue
		}
		pair := l.pair(state, rival)
		if ceiling >= floor || l.forget > 0 || l.tangents[pair].count != l.records[pair].count {
			return
		}
		rivals, rise = max(rivals, ceiling), max(rise, l.tangents[pair].rise)
	}
	pair := l.pair(state, action)
	l.lead = lead{
		state: state, action: action, count: l.records[pair].count, visits: l.visits(state),
		bonus: floor - rule.mean(pair), rivals: rivals, rise: rise,
	}
}
