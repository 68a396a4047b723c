package table

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
)

// Read reads a file of rewards.
func Read(name string, r io.Reader) (*Data, error) {
	rows, err := csv.NewReader(r).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(rows) < 2 || !slices.Contains(rows[0], "reward") {
		return nil, errors.New("the file needs a column headed reward")
	}
	reward, agent := slices.Index(rows[0], "reward"), slices.Index(rows[0], "agent")
	d := &Data{Name: name}
	for _, row := range rows[1:] {
		who := "learner"
		if agent >= 0 {
			who = unguard(row[agent])
		}
		x, err := strconv.ParseFloat(row[reward], 64)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(d.Rewards, func(l Learner) bool { return l.Name == who })
		if i < 0 {
			i, d.Rewards = len(d.Rewards), append(d.Rewards, Learner{who, [][]float64{nil}})
		}
		d.Rewards[i].Runs[0] = append(d.Rewards[i].Runs[0], x)
	}
	return d, nil
}
