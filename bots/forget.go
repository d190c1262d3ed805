package bots

import (
	"context"
	"errors"
)

// Forget erases a person as their own forget would, and gives their full ID.
func (s *Service) Forget(id string) (string, error) {
	erased, err := s.hub.Forget(id)
	return string(erased), err
}

// Forget is Service.Forget for a bot that is not running. Boards follow at its next start.
func Forget(ctx context.Context, options Options, id string) (string, error) {
	h, err := options.newHub()
	if err != nil {
		return "", err
	}
	defer h.Close(ctx)
	return (&Service{hub: h}).Forget(id)
}

// ResumeErasures erases again those whom a restore has brought back, as any start does.
func ResumeErasures(ctx context.Context, options Options) error {
	h, err := options.newHub()
	if err != nil {
		return err
	}
	h.Close(ctx)
	if h.Counts().Faults > 0 {
		return errors.New("an erasure failed")
	}
	return nil
}
