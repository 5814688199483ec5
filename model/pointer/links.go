package pointer

import (
	"slices"

	"github.com/misnomer-dev/misnomer/model/feature"
)

// Links tell the network, at each step, how each item would continue the name
// so far. They are what lets it copy contentLength, or a neighbour's name, whole.
const (
	channels = int(feature.ChannelCount)

	follows     = 0            // + channel: the item follows the last word in some phrase
	continues   = channels     // + channel: some phrase is the name so far and then the item
	followsPair = 2 * channels // the item follows the last two words in some phrase
	isLast      = followsPair + 1
	isUsed      = followsPair + 2
	inStep      = followsPair + 3 // a nearby name has the item at this position
	endsLike    = followsPair + 4 // the item follows the last word and ends a nearby name
	linkCount   = 48
)

// linkNames lists the links by their numbers.
func linkNames(channelNames []string) []string {
	names := []string{followsPair: "follows pair", isLast: "is last", isUsed: "is used", inStep: "in step", endsLike: "ends like"}
	for channel, name := range channelNames {
		names[follows+channel], names[continues+channel] = "follows "+name, "continues "+name
	}
	return names
}

// absent stands for a word of the name that is no item.
const absent = 255

type link struct {
	item, kind uint8
	weight     float32
}

// appendLinks adds the links that follow a name's start, spelled in items.
// Item 0, the end of the name, follows the last word of every phrase.
func appendLinks(links []link, phrases []feature.Phrase, start []uint8) []link {
	step := len(start)
	for i, item := range start {
		if item != absent && i == step-1 {
			links = append(links, link{item, uint8(isLast), 1})
		} else if item != absent {
			links = append(links, link{item, uint8(isUsed), 1})
		}
	}
	for p := range phrases {
		phrase := &phrases[p]
		items, weight := phrase.Items[:phrase.Length], float32(phrase.Weight)/255
		isName := phrase.Channel >= feature.FromNearest
		if phrase.Channel == feature.FromSibling {
			if slices.Equal(items, start) {
				links = append(links, link{0, uint8(continues) + uint8(phrase.Channel), 1})
			}
			continue
		}
		if step <= len(items) && slices.Equal(items[:step], start) {
			links = append(links, link{itemAt(items, step), uint8(continues) + uint8(phrase.Channel), weight})
		}
		if step == 0 {
			continue
		}
		if isName && step <= len(items) {
			links = append(links, link{itemAt(items, step), uint8(inStep), weight / 2})
		}
		at := slices.Index(items, start[step-1])
		if at < 0 {
			continue
		}
		next := itemAt(items, at+1)
		links = append(links, link{next, follows + uint8(phrase.Channel), weight})
		if at > 0 && step > 1 && items[at-1] == start[step-2] {
			links = append(links, link{next, uint8(followsPair), weight})
		}
		if isName && at+2 == len(items) {
			links = append(links, link{next, uint8(endsLike), weight})
		}
	}
	return links
}

func itemAt(items []uint8, at int) uint8 {
	if at < len(items) {
		return items[at]
	}
	return 0
}

// mergeLinks adds up links of one kind to one item, with diminishing returns,
// since a long body may repeat a word in dozens of phrases.
func mergeLinks(links []link, totals *[feature.MaxItems][linkCount]float32) []link {
	merged := links[:0]
	for _, l := range links {
		total := &totals[l.item][l.kind]
		if *total == 0 && l.weight > 0 {
			merged = append(merged, l)
		}
		*total += l.weight
	}
	for i, l := range merged {
		total := &totals[l.item][l.kind]
		merged[i].weight, *total = linkGain**total/(1+*total), 0
	}
	return merged
}

// linkGain lets a few links weigh as much in a query as an item's many numbers.
const linkGain = 12
