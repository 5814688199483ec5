package config

import (
	"fmt"
	"math"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/misnomer-dev/misnomer/review/judge"
)

// evenOdds is the setting that stood for even odds on the first release's scale.
const evenOdds = 0.002

// isOnFirstScale reports whether a setting is too small to mean anything on today's scale.
func isOnFirstScale(value float64) bool { return value > 0 && value <= judge.LeastConfidence }

func fromFirstScale(value float64) float64 {
	odds := value / evenOdds
	return max(math.Round(100*odds/(1+odds))/100, 2*judge.LeastConfidence)
}

// CheckConfidence returns an error unless a flag or an input can be a threshold.
func CheckConfidence(name string, value float64) error {
	switch {
	case isOnFirstScale(value):
		return fmt.Errorf("%s %v is on the scale of the first release; write %v instead", name, value, fromFirstScale(value))
	case value >= 0 && value <= 1:
		return nil
	}
	return fmt.Errorf("%s must be a number from 0 to 1, not %v", name, value)
}

// confidenceReader migrates a value on the first scale, since a saved file must keep working.
func (c *Config) confidenceReader(name string, setting *float64) reader {
	return func(value *yaml.Node) (err error) {
		if *setting, err = strconv.ParseFloat(value.Value, 64); err != nil || !(*setting >= 0 && *setting <= 1) {
			return errorAt(value, "%s must be a number from 0 to 1, such as 0.4, not %q", name, value.Value)
		}
		if isOnFirstScale(*setting) {
			c.Notices = append(c.Notices, c.File+": "+errorAt(value, "%v", CheckConfidence(name, *setting)).Error())
			*setting = fromFirstScale(*setting)
		}
		return nil
	}
}
